import { aggregate, type Profile } from "@credalgraph/core";
import { mean, seededRandom, sum } from "@credalgraph/core/helpers";
import { isWithinTolerance } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { describe, expect, it } from "vitest";
import { yesRow } from "../../test/rows.ts";
import { STARS } from "../../test/stars.ts";
import { calibrate } from "./calibrate.ts";
import type { CalibrateOptions } from "./options.ts";

// A low confidence makes false certificates common, so that few trials show whether they are too common.
const CONFIDENCE = 0.7;
const TRIALS = 80;
const LABELS = 150;
/** What the promise allows, and two standard errors of the simulation. */
const mostBroken = (trials: number) =>
  trials * (1 - CONFIDENCE) + 2 * Math.sqrt(trials * CONFIDENCE * (1 - CONFIDENCE));

/** Every question is of one of a few equally likely kinds, so scores tie and the true error is exact. */
interface Kind {
  row: RunRow;
  /** The true chance of each candidate. */
  truth: number[];
}

function yesOrNo(chanceOfYes: (a: number, b: number) => number): Kind[] {
  const levels = [0.05, 0.2, 0.4, 0.6, 0.8, 0.95];
  const kind = (a, b, yes) => ({ row: yesRow(0, { a, b }), truth: [yes, 1 - yes] });
  return [
    ...levels.flatMap((a) => levels.map((b) => kind(a, b, chanceOfYes(a, b)))),
    // Where one member fails, the other is always wrong.
    ...levels.map((a) => kind(a, null, Number(a < 0.5))),
  ];
}

/** Two judges name one level, with more or less conviction. It is two or more off with chance `far`. */
function stars(far: (conviction: number) => number): Kind[] {
  return [0.4, 0.6, 0.9].flatMap((conviction) =>
    [1, 2, 3].map((named) => {
      const probabilities = STARS.map((_, i) => (i === named ? conviction : (1 - conviction) / 4));
      const members = ["a", "b"].map((id) => ({ id, status: "ok" as const, probabilities }));
      const near = 1 - far(conviction);
      const truth = STARS.map(
        (_, i) => [near * 0.6, near * 0.2][Math.abs(i - named)] ?? (1 - near) / 2,
      );
      return { row: { id: "", candidates: STARS, members }, truth };
    }),
  );
}

/** Whether the gate's true error is over any limit that was asked for. */
function isBroken(kinds: Kind[], profile: Profile, options: CalibrateOptions): boolean {
  const accepted = kinds.flatMap(({ row, truth }) => {
    const { answer } = aggregate(row, { profile });
    if (answer === null) return [];
    const isWrong = (_, i) => !isWithinTolerance(answer, row.candidates[i]!, options.tolerance);
    return [{ answer, error: sum(truth.filter(isWrong)) }];
  });
  const errorOf = (some) => mean(some.map(({ error }) => error));
  const { maxError } = options;
  if (typeof maxError === "number") return errorOf(accepted) > maxError;
  return [...Map.groupBy(accepted, ({ answer }) => answer)].some(
    ([answer, some]) => errorOf(some) > maxError![answer]!,
  );
}

async function simulate(
  kinds: Kind[],
  options: CalibrateOptions,
  asSaved = (rows) => rows,
  trials = TRIALS,
) {
  const random = seededRandom("guarantee");
  const outcome = { certified: 0, broken: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const rows = Array.from({ length: LABELS }, (_, i) => {
      const { row, truth } = kinds[Math.floor(random() * kinds.length)]!;
      let left = random();
      const answer = row.candidates.find((_, k) => {
        left -= truth[k]!;
        return left < 0;
      });
      return { ...row, id: `${i}`, question: `Question ${trial}.${i}`, answer };
    });
    const { profile } = await calibrate(asSaved(rows), { ...options, confidence: CONFIDENCE });
    if (!profile) continue;
    outcome.certified++;
    outcome.broken += Number(isBroken(kinds, profile, options));
  }
  return outcome;
}

const graded = yesOrNo((a, b) => 1 / (1 + (((1 - a) / a) * ((1 - b) / b)) ** 0.8));
/** The hardest case: each answer errs at one rate whatever the threshold. */
const erring = (yes: number, no: number) =>
  yesOrNo((a, b) => (a + b === 1 ? 0.5 : a + b > 1 ? 1 - yes : no));
const BY_ANSWER = { yes: 0.15, no: 0.25 };

describe("keeps its promise, and makes one", () => {
  const trials = 30;
  const sorted = (rows) => rows.sort((x, y) => x.answer.localeCompare(y.answer));

  it.each([
    ["on a sorted file with ties and failures", graded, { maxError: 0.15 }],
    ["for each answer", graded, { maxError: { yes: 0.2, no: 0.3 } }],
    ["for each answer of a cascade", graded, { maxError: { yes: 0.2, no: 0.3 }, cascade: true }],
    ["within a tolerance", stars((sure) => 0.35 * (1 - sure)), { maxError: 0.15, tolerance: 1 }],
  ])("%s", async (_, kinds, options) => {
    const { certified, broken } = await simulate(kinds, options, sorted, trials);
    expect(certified).toBeGreaterThan(trials / 2);
    expect(broken).toBeLessThan(mostBroken(trials));
  });
});

describe("is seldom fooled when every threshold is just too bad", () => {
  const copied = (rows) =>
    [1, 2, 3].flatMap((copy) => rows.map((row) => ({ ...row, id: `${copy}/${row.id}` })));

  it.each([
    ["by copies of questions", erring(0.151, 0.151), { maxError: 0.15 }, copied],
    ["about either answer", erring(0.151, 0.251), { maxError: BY_ANSWER }],
    [
      "about either answer of a cascade",
      erring(0.151, 0.251),
      { maxError: BY_ANSWER, cascade: true },
    ],
    ["about a tolerance", stars(() => 0.151), { maxError: 0.15, tolerance: 1 }],
    [
      "about a cascade's tolerance",
      stars(() => 0.151),
      { maxError: 0.15, tolerance: 1, cascade: true },
    ],
  ])("%s", async (_, kinds, options, asSaved?) => {
    const { certified, broken } = await simulate(kinds, options, asSaved);
    expect(broken).toBe(certified);
    expect(broken).toBeLessThan(mostBroken(TRIALS));
  });
});

it("shares its confidence among the answers, so that all their promises hold together", async () => {
  // Were each of five tested at the whole confidence, some false promise would be the rule.
  const kinds = STARS.map((named) => {
    const truth = STARS.map((level) => (level === named ? 0.699 : 0.301 / 4));
    const members = [{ id: "a", status: "ok" as const, probabilities: truth }];
    return { row: { id: "", candidates: STARS, members }, truth };
  });
  const maxError = Object.fromEntries(STARS.map((level) => [level, 0.3]));
  const { certified, broken } = await simulate(kinds, { maxError });
  expect(broken).toBe(certified);
  expect(broken).toBeLessThan(mostBroken(TRIALS));
});
