import { replayPoll } from "@credalgraph/core/internal";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createPanel } from "../../index.ts";

const Order = z.object({ lines: z.array(z.object({ sku: z.string(), price: z.number() })) });
const LAMP = { sku: "lamp", price: 1 };
const DOUBTED = { value: { sku: "sofa", price: 2 }, probability: 0.1 };

describe("a cascade's replay and the live cascade agree on a refinement", () => {
  const pool = (...weights) => ({ floor: 0.01, refits: [{ weights }] });
  const first = { members: ["a"], reach: 1, pool: { ...pool(1), margins: { down: 0.25, up: 3 } } };
  const profile = {
    ...{ version: 2, members: ["a", "b", "c"], fingerprint: null, certificate: null },
    pool: pool(0.4, 0.3, 0.3),
    gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
    cascade: { stages: [first, { members: ["b", "c"], reach: 0.5 }] },
  };
  const Range = z.object({ low: z.number(), high: z.number() });
  const isOrdered = ({ low, high }) => low < high;
  const OnHigh = Range.refine(isOrdered, { path: ["high"] });
  const [good, bad] = [1, 3].map((low) => ({ low, high: 2 }));
  const listing = (...lines) => ({ lines });
  const Cheap = Order.refine(({ lines }) => lines.every(({ price }) => price < 1));
  const ofLamp = ["lines[lamp]", "lines[lamp].sku", "lines[lamp].price", "lines[]"];
  const Noted = z.object({ total: z.number(), note: z.string() });
  const Polite = Noted.refine(({ note }) => note !== "pay up");
  const [polite, rude] = ["thanks", "pay up"].map((note) => ({ total: 1, note }));
  const Quiet = Noted.refine(({ note }) => note !== "THANKS", { path: ["note"] });
  const Closed = Range.extend({ high: z.number().nullable() }).refine(isOrdered);
  const vague = { low: 1, high: { 4: 0.1 } };

  it.each([
    ["that names a field on which all agree", OnHigh, [bad, good, good], ["high"]],
    ["that only the whole panel breaks", OnHigh, [good, bad, bad], []],
    ["that only another member breaks", OnHigh, [good, bad, { low: 0, high: 5 }], []],
    [
      "beside an unheard item",
      Cheap,
      [listing(LAMP), listing(LAMP), listing(LAMP, DOUBTED)],
      ofLamp,
    ],
    ["on a spelling", Quiet, [{ total: 1, note: "THANKS" }, polite, polite], ["note"]],
    [
      "where the whole panel has no leader",
      Closed,
      [{ low: 1, high: null }, vague, vague],
      ["low", "high"],
    ],
    ["that another member's unchecked field breaks", Polite, [polite, rude, rude], [], ["note"]],
    ["that its own unchecked field breaks", Polite, [rude, polite, polite], ["total"], ["note"]],
  ])("%s", async (_, schema, [a, b, c], unsure, unchecked = undefined) => {
    // The whole panel takes an unchecked field from its first member, which the cascade never asks.
    const members = { b: () => b, a: () => a, c: () => c };
    const ask = (options) =>
      createPanel({ members, ...options }).extract(schema, { question: "x", unchecked });
    const status = unsure.length > 0 ? "abstain" : "accept";
    for (const verdict of [await ask({ profile }), replayPoll(await ask({}), { profile })])
      expect(verdict).toMatchObject({ status, unsure, cascade: { stage: 1 } });
  });

  it("holds a value to its own limit in a record that was never checked", async () => {
    const schema = Range.extend({ high: z.number().max(1) });
    const ask = (record) =>
      createPanel({ members: { a: () => record, b: () => record, c: () => record } }).extract(
        schema,
        { question: "x" },
      );
    const { violations } = await ask(good);
    expect(replayPoll({ ...(await ask(bad)), violations }, { profile }).unsure).toEqual(["high"]);
  });
});
