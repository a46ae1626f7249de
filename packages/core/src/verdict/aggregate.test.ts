import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gate, poll } from "../../test/arbitraries.ts";
import { aggregate, credalSet, decide } from "../index.ts";
import { seededRandom, shuffled } from "../random.ts";
import { mustAbstain } from "../schedule/schedule.ts";
import { explain } from "./explain.ts";

const down = { status: "failed", error: { code: "timeout", message: "No reply." } };

/** Each row is a distribution, the fields of a report, or null for a member that failed. */
function verdictOf(rows, { noneOfThese, ...options } = {}) {
  const members = rows.map((row, i) => {
    const stated = Array.isArray(row) ? { probabilities: row } : row;
    return { id: `m${i}`, ...(row ? { status: "ok", ...stated } : down) };
  });
  return aggregate({ candidates: ["a", "b", "c"], noneOfThese, members }, options);
}

const rows = (text) => text.split("|").map((row) => JSON.parse(row));

describe("the gate", () => {
  test.each([
    ["[0.9,0.1,0] | [0.6,0.4,0]", {}, "confident"],
    ["[0.9,0.1,0] | [0.59,0.41,0]", {}, "disagreement"],
    ["[0.9,0.1,0] | [0.5,0.5,0]", { gate: { caution: 0.5 } }, "confident"],
    ["[0.9,0.1,0] | [0.1,0.9,0]", { gate: { caution: 0 } }, "low-confidence"],
    ["[0.5,0.5,0] | [0.5,0.5,0]", {}, "ambiguous"],
    ["[0.5,0.5,0] | [0.5,0.5,0]", { gate: { minLower: 0.5 } }, "ambiguous"],
    ["[0.6,0.4,0] | [0.5,0.5,0]", {}, "low-confidence"],
    ["[1,0,0] | [1,0,0] | null", {}, "no-quorum"],
    ["[1,0,0] | [1,0,0] | null", { quorum: 2 }, "confident"],
    ["[1,0,0] | [0,1,0] | null", {}, "disagreement"],
    ["[1,0,0]", {}, "no-quorum"],
    ["[0,0,1] | [0,0,1]", { noneOfThese: "c" }, "none-of-these"],
    ["[0.5,0,0.5] | [0.5,0,0.5]", { noneOfThese: "c" }, "none-of-these"],
    ['{"lower":[0.7,0,0],"upper":[0.9,0.3,0.3]}', {}, "confident"],
    ['{"lower":[0,0,0],"upper":[1,1,1]}', {}, "imprecise"],
    ['{"lower":[0.45,0.45,0],"upper":[0.55,0.55,0]}', {}, "ambiguous"],
    ['{"possibility":[0.5,0.1,0]}', {}, "confident"],
    ['{"possibility":[1,1,0]}', {}, "imprecise"],
    ['{"possibility":[0.5,0,0]} | {"possibility":[0,0.1,0]}', {}, "imprecise"],
  ])("%s with %j is %s", (text, options, reason) => {
    expect(verdictOf(rows(text), options).reason).toBe(reason);
  });

  test.each([
    [{ possibility: [1, 1, 0.1] }, "ambiguous"],
    [{ possibility: [1, 1, 0.8] }, "imprecise"],
    [{ lower: [0.35, 0.35, 0], upper: [0.62, 0.62, 0.1] }, "ambiguous"],
    [{ lower: [0, 0, 0], upper: [1, 1, 1] }, "imprecise"],
  ])("an even first-order split beside %j is %s", (stated, reason) => {
    const verdict = verdictOf([{ ...stated, probabilities: [0.5, 0.5, 0] }], { noneOfThese: "c" });
    expect(verdict).toMatchObject({ reason, entropy: 1 });
  });

  test("intervals that the member's own distribution contradicts are not accepted", () => {
    const stated = { lower: [0.7, 0.1, 0], upper: [0.9, 0.3, 0] };
    expect(verdictOf([{ ...stated, probabilities: [0.8, 0.2, 0] }]).reason).toBe("confident");
    expect(verdictOf([{ ...stated, probabilities: [0.1, 0.9, 0] }]).reason).toBe("low-confidence");
  });

  test("a tie on the lower bound goes to the higher mean", () => {
    expect(verdictOf(rows("[1,0,0] | [0,1,0] | [0,0.9,0.1]")).leader).toBe("b");
  });

  test("decide rules on a whole belief, with no quorum", () => {
    const belief = credalSet({ candidates: ["a", "b"], members: { m: [0.9, 0.1] } });
    expect(decide(belief)).toMatchObject({ status: "accept", answer: "a" });
  });

  test.each([
    [{ gate: { maxMMI: 0.1 } }, /no setting "maxMMI"/],
    [{ gate: { minLower: Number.NaN } }, /minLower is NaN/],
    [{ maxMmi: 0.1 }, /no option "maxMmi"/],
    [{ quorum: 1 }, /from 2 up to/],
    [{ quorum: 3 }, /number of members, 2/],
  ])("refuses %j", (options, message) => {
    expect(() => verdictOf(rows("[1,0,0] | [1,0,0]"), options)).toThrow(message);
  });
});

describe("a verdict", () => {
  test("names who disagreed, about what, against which limit", () => {
    const verdict = verdictOf(rows("[0.25,0.75,0] | [0.75,0,0.25]"));
    expect(verdict).toMatchObject({
      leader: "a",
      contenders: ["a", "b", "c"],
      mmi: 0.75,
      dissent: { event: ["a", "c"], high: "m1", low: "m0" },
    });
    expect(explain(verdict)).toBe(
      'Abstained: m1 gives "a" or "c" 100% and m0 only 25%, so MMI 0.75 is over the limit of 0.30.',
    );
  });

  test.each([
    ["[0.5,0.45,0.05]", ["a", "b"]],
    ["[0.2,0.55,0.25]", ["b", "c"]],
    ["[0.34,0.33,0.33]", ["a", "b", "c"]],
    ["[0.7,0.3,0]", ["a"]],
  ])("on %s keeps %j in play", (row, contenders) => {
    expect(verdictOf(rows(`${row}|${row}`)).contenders).toEqual(contenders);
  });

  test("claims no more than its lower bound", () => {
    expect(explain(verdictOf(rows("[0.996,0.004,0] | [1,0,0]")))).toMatch(/at least 99% likely/);
  });

  test("invents no number when nobody reported", () => {
    const verdict = verdictOf([null, null]);
    expect(verdict).toMatchObject({ leader: null, mmi: null, entropy: null, bounds: [] });
    expect(explain(verdict)).toMatch(/0 of 2 members.*m0 failed: timeout/);
  });

  test("has a cost only if every token has a price", () => {
    const spent = (cost) => {
      return {
        probabilities: [1, 0, 0],
        usage: { calls: 1, inputTokens: 5, outputTokens: 1, cost },
      };
    };
    expect(verdictOf([spent(1), spent(2)]).usage).toMatchObject({ calls: 2, cost: 3 });
    expect(verdictOf([spent(1), spent(null)]).usage.cost).toBeNull();
  });
});

describe("for any reports and any gate", () => {
  const holds = (check) => fc.assert(fc.property(poll, gate, fc.nat(), check));

  test("losing a member never yields accept under the default quorum", async () => {
    await holds(({ candidates, members }, gate, n) => {
      const lost = members.with(n % members.length, { id: "lost", ...down });
      expect(aggregate({ candidates, members: lost }, { gate }).status).not.toBe("accept");
    });
  });

  test("reordering members or candidates changes nothing", async () => {
    const essence = ({ status, reason, leader, contenders, dissent }) => {
      return [status, reason, leader, contenders, dissent?.high, dissent?.event.toSorted()];
    };
    await holds((poll, gate, seed) => {
      const random = seededRandom(seed);
      const order = shuffled([...poll.candidates.keys()], random);
      const reorder = (value) => (Array.isArray(value) ? order.map((i) => value[i]) : value);
      const members = shuffled(poll.members, random).map((report) =>
        Object.fromEntries(Object.entries(report).map(([key, value]) => [key, reorder(value)])),
      );
      const before = aggregate(poll, { gate });
      const after = aggregate({ candidates: reorder(poll.candidates), members }, { gate });
      expect(essence(after)).toEqual(essence(before));
      expect(after.mmi).toBeCloseTo(before.mmi, 9);
    });
  });

  test("an abstention that is certain early stays one", async () => {
    await holds(({ candidates, members }, gate) => {
      fc.pre(mustAbstain({ candidates, members: members.slice(0, 2) }, gate));
      expect(aggregate({ candidates, members }, { gate }).status).toBe("abstain");
    });
  });

  test("a verdict survives JSON, and decides the same again", async () => {
    await holds((poll, gate) => {
      const verdict = aggregate(poll, { gate });
      expect(aggregate(JSON.parse(JSON.stringify(verdict)), { gate })).toEqual(verdict);
    });
  });
});
