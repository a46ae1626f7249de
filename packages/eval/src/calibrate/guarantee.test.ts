import { aggregate, type Profile } from "@credalgraph/core";
import { seededRandom, sum } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { expect, it } from "vitest";
import { yesRow } from "../../test/rows.ts";
import { calibrate } from "./calibrate.ts";

const TARGET = { maxError: 0.15, confidence: 0.8 };
const TRIALS = 200;
const LABELS = 300;
/** What the promise allows, and two standard errors of the simulation. */
const MOST_BROKEN = TRIALS * 0.2 + 2 * Math.sqrt(TRIALS * 0.2 * 0.8);

/** Every question is of one of a few equally likely kinds, so scores tie and the true error is exact. */
interface Kind {
  a: number;
  b: number | null;
  /** The true chance of "yes". */
  yes: number;
}

function world(truth: (a: number, b: number) => number): Kind[] {
  const levels = [0.05, 0.2, 0.4, 0.6, 0.8, 0.95];
  const whole = levels.flatMap((a) => levels.map((b) => ({ a, b, yes: truth(a, b) })));
  // Where one member fails, the other is always wrong.
  return [...whole, ...levels.map((a) => ({ a, b: null, yes: Number(a < 0.5) }))];
}

function trueError(kinds: Kind[], profile: Profile): number {
  const errors = kinds.flatMap(({ a, b, yes }) => {
    const { answer } = aggregate(yesRow(0, { a, b }), { profile });
    return answer === null ? [] : [answer === "yes" ? 1 - yes : yes];
  });
  return sum(errors) / errors.length;
}

async function simulate(kinds: Kind[], asSaved: (rows: RunRow[]) => RunRow[]) {
  const random = seededRandom("guarantee");
  const outcome = { certified: 0, broken: 0 };
  for (let trial = 0; trial < TRIALS; trial++) {
    const rows = Array.from({ length: LABELS }, (_, i) => {
      const { a, b, yes } = kinds[Math.floor(random() * kinds.length)]!;
      const answer = random() < yes ? "yes" : "no";
      return yesRow(i, { a, b }, { question: `Question ${trial}.${i}`, answer });
    });
    const { profile } = await calibrate(asSaved(rows), TARGET);
    if (!profile) continue;
    outcome.certified++;
    outcome.broken += Number(trueError(kinds, profile) > TARGET.maxError);
  }
  return outcome;
}

const graded = world((a, b) => 1 / (1 + (((1 - a) / a) * ((1 - b) / b)) ** 0.8));
/** The hardest case: every threshold is only just too bad, so every certificate is false. */
const barelyBad = world((a, b) => (a + b === 1 ? 0.5 : a + b > 1 ? 0.845 : 0.155));

it("keeps its promise, and makes one, on a sorted file with ties and failures", async () => {
  const byAnswer = (rows: RunRow[]) => rows.sort((x, y) => x.answer!.localeCompare(y.answer!));
  const { certified, broken } = await simulate(graded, byAnswer);
  expect(certified).toBeGreaterThan(0.8 * TRIALS);
  expect(broken).toBeLessThan(MOST_BROKEN);
});

it("is not fooled by copies of questions when every threshold is just too bad", async () => {
  const copied = (rows: RunRow[]) =>
    [1, 2, 3, 4].flatMap((copy) => rows.map((row) => ({ ...row, id: `${copy}/${row.id}` })));
  const { certified, broken } = await simulate(barelyBad, copied);
  expect(broken).toBe(certified);
  expect(broken).toBeLessThan(MOST_BROKEN);
});
