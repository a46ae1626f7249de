import { sum } from "@credalgraph/core/helpers";
import { fieldsOf } from "@credalgraph/core/kinds/record";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { INVOICE_JSON, replyWith } from "../../../test/records.ts";
import { topicOf } from "../../ballot/ballot.ts";
import { readRecordReply } from "./read-reply.ts";

const request = {
  ballot: { ...topicOf("An invoice", ""), noneOfThese: null },
  fields: fieldsOf(INVOICE_JSON),
};
const RUNS = { seed: 15, numRuns: 400 };

it("reads back any number and any plain text that a reply states", () => {
  const text = fc.stringMatching(/^[A-Z][\w &'.,/()-]{0,20}\w$/);
  const number = fc.double({ min: -1e12, max: 1e12, noNaN: true });
  void fc.assert(
    fc.property(number, text, fc.nat(99), (total, name, percent) => {
      const probability = (percent + 1) / 100;
      const reply = replyWith({
        total: { [total]: probability },
        "vendor.name": { [name]: probability },
      });
      expect(readRecordReply(reply, request).value.fields).toMatchObject({
        total: [{ answer: String(total), probability }],
        "vendor.name": [{ answer: name, probability }],
      });
    }),
    RUNS,
  );
});

it("refuses a damaged reply, or reads coherent numbers from it, and never throws", () => {
  const whole = replyWith();
  const piece = fc.oneof(fc.constantFrom(...'{}[]",:-9.'), fc.json({ maxDepth: 2 }));
  void fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(8), piece, (at, cut, inserted) => {
      const reading = readRecordReply(
        whole.slice(0, at) + inserted + whole.slice(at + cut),
        request,
      );
      if (!reading.ok) return reading.problem.length > 0;
      const shares = Object.values(reading.value.fields).map((stated) =>
        stated.map(({ probability }) => probability),
      );
      return (
        shares.length === 5 &&
        shares.every((each) => sum(each) <= 1 + 1e-9 && each.every((p) => p > 0))
      );
    }),
    RUNS,
  );
});
