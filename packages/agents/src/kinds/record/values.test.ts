import { expect, it } from "vitest";
import { z } from "zod";
import { createPanel } from "../../index.ts";

/** What a panel accepts of one field, when each member states one value. */
async function accepted(field, stated, { question = "A document.", ...options } = {}) {
  const members = Object.fromEntries(
    stated.map((value, i) => {
      const text = JSON.stringify({ field: { [value]: 0.99 } });
      return [`m${i}`, { invoke: async () => ({ text }) }];
    }),
  );
  const panel = createPanel({ members, ...options });
  const record = await panel.extract(z.object({ field }), { question });
  return record.status === "accept" ? record.value.field : record.unsure;
}

const UNSURE = ["field"];
const EVENING = "2026-03-01T23:30:00-05:00";

it.each([
  [["$120", "€120"], z.number(), UNSURE],
  [["$120", "120.00"], z.number(), 120],
  [["15.000", "15.000"], z.int(), UNSURE],
  [["12E4", "120000"], z.string(), UNSURE],
  [["1/2", "0.5"], z.string(), UNSURE],
  [["Acme GmbH", "Acme  GmbH."], z.string(), "Acme  GmbH."],
  [["N/A", "keine Angabe"], z.string().nullable(), null],
  [["unknown", "unknown"], z.string().nullable(), UNSURE],
  [["null", "null"], z.enum(["positive", "null"]).optional(), "null"],
  [["null", "null"], z.enum(["positive", "negative"]).nullable(), null],
  [[EVENING, "2026-03-02T04:30Z"], z.iso.datetime({ offset: true }), EVENING],
  [[EVENING, EVENING], z.iso.datetime({ precision: 0 }), "2026-03-02T04:30:00Z"],
  [
    ["2026-03-04T14:00:00", "2026-03-04T14:00:00"],
    z.iso.datetime({ local: true }),
    "2026-03-04T14:00:00",
  ],
  [["2026-03-04T14:00", "2026-03-04T14:00"], z.iso.datetime(), UNSURE],
  [["2026-03-04T14:00", "2026-03-04T14:00"], z.date(), UNSURE],
])("%j", async (stated, field, value) => {
  expect(await accepted(field, stated)).toEqual(value);
});

it("takes a word such as none as the value, if the document has it", async () => {
  const question = "Allergies: none.";
  expect(await accepted(z.string(), ["None", "None"], { question })).toBe("None");
});

it("lets the panel's own rule merge text", async () => {
  expect(await accepted(z.string(), ["0.5", "1/2"], { sameAnswer: () => true })).toBe("0.5");
});
