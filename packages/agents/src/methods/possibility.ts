import { accept, refuse } from "@credalgraph/core/text";
import { POINT } from "../replies/claims/tabulate.ts";
import { inFull, type Method } from "./method.ts";

/** Pos: how plausible each candidate is on its own (the paper's equations 8 to 10). */
export const possibility: Method = {
  name: "possibility",
  task: [
    "Score how plausible it is that each candidate is the right answer to the question:",
    "1 if nothing that you know speaks against it, 0 if you can rule it out, and in between otherwise.",
    "Score each on its own. The scores need not sum to 1, and several may be high.",
  ].join(" "),
  placeholder: "<score>",
  ...inFull(POINT),
  check(scores) {
    if (scores.some((score) => score > 0)) return accept({ possibility: scores });
    return refuse("Every score is 0, but one of the candidates must be right.");
  },
};
