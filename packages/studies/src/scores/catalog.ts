import { invalidOptions, quote } from "@credalgraph/core/helpers";
import { deFinetti, deFinettiOfSet, productWith } from "./definetti.ts";
import { dinco } from "./dinco.ts";
import { miClarifications } from "./mi-clarifications.ts";
import {
  isTrue,
  labelProbability,
  semanticEntropy,
  utilitarian,
  utilitarianOfPanel,
} from "./sampled.ts";
import type { Score } from "./score.ts";
import { credal, credalOfPanel, pos, posOfSet, probInt } from "./second-order.ts";
import { ask4ConfD, chainOfThought, topFour, vanilla } from "./stated.ts";

const FAMILIES = [probInt, credal, credalOfPanel];
const OF_ANSWER = [...FAMILIES.map(({ answer }) => answer), pos];
const OF_SET = [...FAMILIES.flatMap(({ set, bound }) => [set, bound]), posOfSet];

export const SCORES: readonly Score[] = [
  deFinetti,
  deFinettiOfSet,
  ...OF_ANSWER,
  ...OF_SET,
  ...OF_ANSWER.map((score) => productWith(score, "answer")),
  ...OF_SET.map((score) => productWith(score, "set")),
  vanilla,
  chainOfThought,
  topFour,
  isTrue,
  labelProbability,
  dinco,
  ...Object.values(miClarifications),
  semanticEntropy,
  ask4ConfD,
  utilitarian,
  utilitarianOfPanel,
];

export function scoreNamed(id: string): Score {
  const score = SCORES.find((each) => each.id === id.trim().toLowerCase());
  if (score) return score;
  const known = SCORES.map((each) => each.id).join(", ");
  throw invalidOptions(`There is no score ${quote(id)}. Use one of: ${known}.`);
}
