// The paper's own scores, each read off a belief that the model or the panel states.
import { answerUncertainty, type Belief, entropy, mmi, mmiUpperBound } from "@credalgraph/core";
import { statedCredalSet, statedIntervals, statedPossibility } from "../asking/beliefs.ts";
import type { QuestionAsker } from "../asking/question-asker.ts";
import type { Score } from "./catalog.ts";

interface Family extends Pick<Score, "id" | "name" | "needsPanel"> {
  beliefOf(asker: QuestionAsker): Promise<Belief>;
}

/** The entropy of "this answer against the rest", from coherent betting prices (appendix C.1). */
const deFinetti: Score = {
  id: "definetti",
  name: "DeFinetti",
  order: "first",
  measure: async (asker) =>
    answerUncertainty(await statedCredalSet(asker, "once"), await asker.answer()).entropy!,
};

/** The entropy of the prices of all candidates (algorithm 1). */
const deFinettiOfSet: Score = {
  id: "definetti-set",
  name: "DeFinetti, set",
  order: "first",
  measure: async (asker) => entropy((await statedCredalSet(asker, "once")).members[0]!),
};

const FAMILIES: Family[] = [
  // The model states a lower and an upper probability for each candidate (algorithm 2).
  { id: "probint", name: "ProbInt", beliefOf: statedIntervals },
  // Several distributions from one model, each taken as a belief of its own (section 5).
  { id: "credal", name: "Credal", beliefOf: (asker) => statedCredalSet(asker, "samples") },
  // One distribution from each member (section 4.3). It is what a panel's gate sees.
  {
    id: "credal-panel",
    name: "Credal of the panel",
    needsPanel: true,
    beliefOf: (asker) => statedCredalSet(asker, "panel"),
  },
];

type Measure = (belief: Belief, asker: QuestionAsker) => number | Promise<number>;

/** A second-order score that is a measure of a family's belief. */
function ofBelief(family: Family, read: Measure, suffix = "", label = ""): Score {
  const measure = async (asker: QuestionAsker) => read(await family.beliefOf(asker), asker);
  return { ...family, id: family.id + suffix, name: family.name + label, order: "second", measure };
}

/** The width of the answer's interval (equation 1). */
const width: Measure = async (belief, asker) =>
  answerUncertainty(belief, await asker.answer()).width;

/** Possibilities, whose MMI is the second largest over the largest (equations 9 and 10). */
function pos(level: "answer" | "set"): Family {
  return { id: "pos", name: "Pos", beliefOf: (asker) => statedPossibility(asker, level) };
}

/** First order times second order, at the same level: their scales differ, so they cannot be added. */
function product(first: Score, second: Score): Score {
  return {
    ...second,
    id: `product-${second.id}`,
    name: `DeFinetti × ${second.name}`,
    order: "total",
    // The second goes first: a model that cannot give it is then asked nothing.
    measure: async (asker) => (await second.measure(asker)) * (await first.measure(asker)),
  };
}

const OF_ANSWER = [...FAMILIES.map((each) => ofBelief(each, width)), ofBelief(pos("answer"), mmi)];
const OF_SET = [
  // The exact MMI (equation 3), and 1 − Σ lower, which the paper uses in its place (equation 2).
  ...FAMILIES.flatMap((family) => [
    ofBelief(family, mmi, "-set", ", set"),
    ofBelief(family, mmiUpperBound, "-bound", ", set (bound)"),
  ]),
  // Here the paper's bound is exact.
  ofBelief(pos("set"), mmi, "-set", ", set"),
];

export const PAPER_SCORES = [
  deFinetti,
  deFinettiOfSet,
  ...OF_ANSWER,
  ...OF_SET,
  ...OF_ANSWER.map((score) => product(deFinetti, score)),
  ...OF_SET.map((score) => product(deFinettiOfSet, score)),
];
