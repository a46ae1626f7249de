// Worlds with a few kinds of question, in which a profile's true error can be worked out exactly.
import type { Poll, Profile } from "@credalgraph/core";
import { seededRandom, sum } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import { type CalibrateOptions, calibrate } from "../src/index.ts";

/** One way that a question can go. `truths` has one right answer for each of its items. */
type World = { row: Poll & { answer: string }; truths: string[]; chance: number }[];

const LEVELS = [0.03, 0.2, 0.4, 0.6, 0.8, 0.97];
const SCHEMA = {
  type: "object",
  properties: { x: { enum: ["yes", "no"] }, y: { enum: ["yes", "no"] } },
  required: ["x", "y"],
};

const PASSAGE: Poll["passage"] = {
  text: "Hi A B",
  spans: [
    [0, 2],
    [3, 4],
    [5, 6],
  ],
};

/** The members are about as right as they say. */
export const graded = (a: number, b: number) => 1 / (1 + (((1 - a) / a) * ((1 - b) / b)) ** 0.8);

/** The hardest case: whatever the first member favours is wrong at this rate, however sure it is. */
export const erring = (rate: number) => (a: number) => (a > 0.5 ? 1 - rate : rate);

/**
 * Members `a` and `b` each give "yes" one of a few probabilities. A `large` member, if wanted, knows
 * the answer. In a record a second field is easy, and goes wrong only together with the first.
 * Claims are like that too, after a greeting.
 */
export function worldOf(
  chanceOfYes: (a: number, b: number) => number,
  { asRecords = false, asClaims = false, withLarge = false } = {},
): World {
  const cases = LEVELS.flatMap((a) =>
    LEVELS.flatMap((b) => [true, false].map((isYes) => ({ a, b, isYes }))),
  );
  return cases.map(({ a, b, isYes }) => {
    const truth = isYes ? "yes" : "no";
    const stated = { a, b, ...(withLarge && { large: Number(isYes) }) };
    const values = (yes: number) => [
      { answer: "yes", probability: yes },
      { answer: "no", probability: 1 - yes },
    ];
    const members = Object.entries(stated).map(([id, yes]) => ({
      id,
      status: "ok" as const,
      ...(asRecords
        ? { fields: { x: values(yes), y: values(yes > 0.5 ? 0.99 : 0.01) } }
        : { probabilities: [yes, 1 - yes] }),
    }));
    const chance = (2 * (isYes ? chanceOfYes(a, b) : 1 - chanceOfYes(a, b))) / cases.length;
    if (asClaims) return { ...claimsOf(stated, isYes), chance };
    const row = asRecords
      ? { candidates: [], schema: SCHEMA, members, answer: JSON.stringify({ x: truth, y: truth }) }
      : { candidates: ["yes", "no"], members, answer: truth };
    return { row, truths: asRecords ? [truth, truth] : [truth], chance };
  });
}

function claimsOf(stated: Record<string, number>, isSupported: boolean) {
  const rated = (chance: number) => [
    { answer: "supported", probability: chance },
    { answer: "unsupported", probability: 1 - chance },
  ];
  const members = Object.entries(stated).map(([id, chance]) => ({
    id,
    status: "ok" as const,
    fields: {
      1: [{ answer: "no claim", probability: 1 }],
      2: rated(chance),
      3: rated(chance > 0.5 ? 0.99 : 0.01),
    },
  }));
  const truth = isSupported ? "supported" : "unsupported";
  const answer = isSupported ? "supported" : "unsupported: 2, 3";
  return {
    row: { candidates: [], passage: PASSAGE, members, answer },
    truths: ["no claim", truth, truth],
  };
}

/** The chance that any of a group's independent cases has what one has with this chance. */
const inAny = (chance: number, cases: number) => 1 - (1 - chance) ** cases;

/** From the text that a caller gets back. A limit on `supported` says nothing of whole answers. */
function keepsTooMany(
  world: World,
  profile: Profile,
  { maxError }: CalibrateOptions,
  cases: number,
): boolean {
  const outcomes = world.map((each) => ({ ...each, ...replayPoll(each.row, { profile }) }));
  const isOver = (counted: typeof outcomes, limit: number) =>
    inAny(
      sum(counted.map(({ truths, chance }) => (truths.includes("unsupported") ? chance : 0))),
      cases,
    ) >
    limit * inAny(sum(counted.map(({ chance }) => chance)), cases);
  const keeping = outcomes.filter(({ kept }) => /[AB]/.test(kept!));
  if (typeof maxError !== "number") return isOver(keeping, maxError!.supported!);
  const supported = outcomes.filter(({ answer }) => answer === "supported");
  return isOver(keeping, maxError) || isOver(supported, maxError);
}

/** By the schedule that a live panel follows, and not by the code that counts risks. */
function isOverALimit(
  world: World,
  profile: Profile,
  { maxError }: CalibrateOptions,
  cases: number,
): boolean {
  if (world[0]!.row.passage) return keepsTooMany(world, profile, { maxError }, cases);
  const outcomes = world.map(({ row, truths, chance }) => {
    const verdict = replayPoll(row, { profile });
    const answers = verdict.fields
      ? Object.values(verdict.fields).map(({ answer }) => answer)
      : [verdict.answer];
    const wrong = answers.filter((answer, i) => answer !== null && answer !== truths[i]);
    return { chance, answers, wrong, isWhole: verdict.status === "accept" };
  });
  type Test = (outcome: (typeof outcomes)[number]) => boolean;
  const rate = (counts: Test, isWrong: Test) => {
    const total = (some: typeof outcomes) => inAny(sum(some.map(({ chance }) => chance)), cases);
    return total(outcomes.filter(counts).filter(isWrong)) / total(outcomes.filter(counts));
  };
  if (typeof maxError === "number") {
    const counted: Test[] = [({ answers }) => answers.some(Boolean), ({ isWhole }) => isWhole];
    return counted.some((counts) => rate(counts, ({ wrong }) => wrong.length > 0) > maxError);
  }
  return Object.entries(maxError!).some(
    ([answer, limit]) =>
      rate(
        ({ answers }) => answers.includes(answer),
        ({ wrong }) => wrong.includes(answer),
      ) > limit,
  );
}

interface Size {
  trials: number;
  /** These two count groups, if there are any. */
  rows: number;
  unlabelled?: number;
  /** A group has so many independent cases, and so many copies of each, which go wrong together. */
  groups?: { cases: number; copies: number };
}

/** Calibrates on many samples of a world, and counts the certificates, and those that are false. */
export async function simulate(
  world: World,
  options: CalibrateOptions,
  { trials, rows, unlabelled = 0, groups }: Size,
) {
  const random = seededRandom("worlds");
  const draw = () => {
    let left = random();
    const drawn = world.find(({ chance }) => {
      left -= chance;
      return left < 0;
    });
    return (drawn ?? world[0]!).row;
  };
  const { cases = 1, copies = 1 } = groups ?? {};
  const counts = { certified: 0, broken: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const sample = Array.from({ length: rows + unlabelled }, (_, i) =>
      Array.from({ length: cases }, draw)
        .flatMap((row) => Array.from({ length: copies }, () => row))
        .map((row, step) => ({
          ...row,
          ...(i >= rows && { answer: undefined }),
          id: `${i}`,
          question: `${trial}.${i}`,
          ...(groups && { group: `${trial}.${i}`, question: `${trial}.${i}.${step}` }),
        })),
    ).flat();
    const { profile } = await calibrate(sample, options);
    counts.certified += Number(profile !== null);
    counts.broken += Number(profile !== null && isOverALimit(world, profile, options, cases));
  }
  return counts;
}
