import type { Reading } from "@credalgraph/core/text";
import { readScores } from "../replies/index.ts";
import { isProbability, type Method, type Numbers } from "./method.ts";

/** Pos: how plausible each candidate is on its own (the paper's equations 8 to 10). */
export const possibility: Method = {
  name: "possibility",
  task: [
    "Score how plausible it is that each candidate is the right answer to the question:",
    "1 if nothing that you know speaks against it, 0 if you can rule it out, and in between otherwise.",
    "Score each on its own. The scores need not sum to 1, and several may be high.",
  ].join(" "),
  placeholder: "<score>",
  read(reply, options, material) {
    const reading = readScores(reply, options, material);
    return reading.ok ? verify(reading.value) : reading;
  },
  check(values) {
    if (values.every(isProbability)) return verify([...values]);
    return { ok: false, problem: "Give every candidate a score from 0 to 1." };
  },
};

function verify(scores: number[]): Reading<Numbers> {
  if (scores.some((score) => score > 0)) return { ok: true, value: { possibility: scores } };
  return { ok: false, problem: "Every score is 0, but one of the candidates must be right." };
}
