import { mean, seededRandom } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import { describe, expect, it } from "vitest";
import { priced } from "../../../test/priced.ts";
import { simulatedRows, yesRow } from "../../../test/rows.ts";
import { risksOf } from "../../risks/risk.ts";
import { labelledItems } from "../../risks/truth.ts";
import { calibrate } from "../calibrate.ts";
import { pathsOf } from "../certify/paths.ts";
import { thresholdsOf, weakestTallies } from "../certify/thresholds.ts";

const SKILLS = { cheap: 1.2, middling: 1.2, expensive: 1.2, useless: 0 };
const PRICES = { cheap: 1, middling: 4, expensive: 30, useless: 4 };
const rows = priced(simulatedRows(1000, SKILLS), PRICES);
const TARGET = { maxError: 0.02, cascade: true };

async function cascadeOn(run, options = {}) {
  const { profile, warnings, heldOut } = await calibrate(run, { ...TARGET, ...options });
  const [own, rival] = profile.comparison.options;
  const stages = profile.cascade.stages.map(({ members }) => members);
  return { profile, warnings, heldOut, own, rival, stages };
}

describe("a cascade", () => {
  it("keeps about the panel's coverage for a part of its bill, asking the expensive last", async () => {
    const { own, rival, stages } = await cascadeOn(rows);
    expect(stages.at(-1)).toEqual(["expensive"]);
    expect(rival.cost).toBe(39);
    expect(own.cost).toBeLessThan(0.4 * rival.cost);
    expect(own.coverage).toBeGreaterThan(rival.coverage - 0.03);
  });

  it("counts calls without prices, and drops a member that tells nothing", async () => {
    const { profile, stages } = await cascadeOn(simulatedRows(1000, { a: 2, b: 1, useless: 0 }));
    expect(profile.comparison.unit).toBe("calls");
    expect(stages[0]).toEqual(["a"]);
    expect(profile.members).not.toContain("useless");
  });

  it("reports the coverage that it certified, and the cost of fresh questions", async () => {
    const { profile, own, heldOut } = await cascadeOn(rows);
    expect(heldOut.accepted / 666).toBeCloseTo(own.coverage, 2);
    const fresh = priced(simulatedRows(1000, SKILLS, { seed: 1 }), PRICES);
    const cost = mean(fresh.map((row) => replayPoll(row, { profile }).usage.cost));
    expect(cost / own.cost).toBeCloseTo(1, 0.5);
  });

  it("is certified on the very answers that it gives, at any threshold", async () => {
    const { profile } = await cascadeOn(rows);
    const fresh = simulatedRows(150, SKILLS, { seed: 2 }).map((row) => ({
      ...row,
      items: labelledItems(row),
    }));
    const risks = risksOf(profile.certificate);
    const paths = pathsOf(fresh, profile);
    const thresholds = thresholdsOf(paths, risks).filter((_, i) => i % 10 === 0);
    expect(thresholds.length).toBeGreaterThan(5);
    for (const { minLower, accepted, errors } of weakestTallies(paths, thresholds, risks)) {
      const answers = fresh.flatMap((row) => {
        const { answer } = replayPoll(row, { profile, gate: { minLower } });
        return answer === null ? [] : [answer === row.answer];
      });
      expect([accepted, errors]).toEqual([
        answers.length,
        answers.filter((isRight) => !isRight).length,
      ]);
    }
  });

  it("gives up coverage for cost when abstaining is cheap", async () => {
    const [thrifty, keen] = [await cascadeOn(rows, { abstainCost: 5 }), await cascadeOn(rows)];
    expect(thrifty.own.cost).toBeLessThan(keen.own.cost / 2);
    expect(thrifty.own.coverage).toBeLessThan(keen.own.coverage);
  });

  it.each([1, 2])("asks members together to keep to %i stages", async (maxStages) => {
    const { stages } = await cascadeOn(rows, { maxStages });
    expect(stages.length).toBeLessThanOrEqual(maxStages);
    expect(stages.flat().length).toBeGreaterThan(maxStages);
  });

  it("reads token probabilities, which differ only far below 1%", async () => {
    const sharpen = (p: number) => 1 / (1 + ((1 - p) / p) ** 6);
    const sharp = simulatedRows(1500, { a: 1, b: 1, c: 1 }).map((row) => {
      const chances = row.members.map(({ id, probabilities }) => [id, sharpen(probabilities[0])]);
      return { ...row, members: yesRow(0, Object.fromEntries(chances)).members };
    });
    const { profile, own } = await cascadeOn(sharp);
    expect(profile.pool.moreFloors).toContain(1e-5);
    expect(own.coverage).toBeGreaterThan(0.75);
    expect(own.cost).toBeLessThan(2.6);
  });

  it("owes nothing to the order of the file", async () => {
    expect((await cascadeOn(rows.toReversed())).profile).toEqual((await cascadeOn(rows)).profile);
  });

  it("warns when only some members have a price", async () => {
    const { warnings, profile } = await cascadeOn(priced(simulatedRows(600, SKILLS), { cheap: 1 }));
    expect(profile.comparison.unit).toBe("calls");
    expect(warnings.join()).toContain('no cost for "expensive"');
  });
});

describe("a reference", () => {
  it("stands in for the labels, whatever they say, and leaves nothing unanswered", async () => {
    const random = seededRandom(0);
    const run = priced(simulatedRows(800, { small: 1.5, large: 3 }), { small: 1, large: 20 });
    const options = { maxError: 0.05, reference: "large" };
    const { profile, own } = await cascadeOn(
      run.map(({ answer, ...row }) => row),
      options,
    );
    expect(profile.certificate).toEqual({ ...options, confidence: 0.9 });
    expect(own).toMatchObject({ coverage: 1, cost: expect.toSatisfy((cost) => cost < 10) });
    const mislabelled = run.map((row) => ({ ...row, answer: random() < 0.5 ? "yes" : "no" }));
    expect((await cascadeOn(mislabelled, options)).profile).toEqual(profile);
  });

  it.each([
    [{ reference: "nobody" }, /not in the run\. Use one of "cheap"/],
    [{ reference: "cheap", abstainCost: 1 }, /never abstains/],
    [{ reference: "cheap", maxStages: 1 }, /two or more/],
    [{ cascade: undefined, maxStages: 2 }, /Add cascade/],
    [{ maxError: undefined }, /Add maxError/],
  ])("refuses %j", async (options, message) => {
    await expect(calibrate(rows, { ...TARGET, ...options })).rejects.toThrow(message);
  });
});

it.each([
  [{ a: 1, b: 50 }, "a"],
  [{ a: 50, b: 1 }, "b"],
])("keeps the cheaper of two alike members under maxMembers: %j", async (prices, kept) => {
  const run = priced(simulatedRows(1000, { a: 1, b: 1 }), prices);
  expect((await calibrate(run, { maxMembers: 1 })).profile.members).toEqual([kept]);
});

it("writes one member alone where the rows to fit on favour it", async () => {
  const outcomes = [];
  for (let seed = 0; seed < 6; seed++) {
    const run = simulatedRows(240, { best: 1.1, weak: 0.2, weaker: 0.1, useless: 0 }, { seed });
    const { profile } = await calibrate(run, { maxError: 0.1, cascade: true });
    if (profile) outcomes.push(profile.comparison.options);
  }
  const alone = outcomes.filter(([written]) => written.cost === 1);
  expect(alone.length).toBeGreaterThan(outcomes.length / 2);
  for (const [written, ...others] of alone) {
    expect(written.coverage).toBe(others.find(({ name }) => name === "best").coverage);
  }
});
