import { invalidBelief } from "../errors.ts";
import { type CredalSet, credalLowerExpectation, credalSet } from "./credal-set.ts";
import type { LowerExpectation } from "./gamble.ts";
import {
  intervalsLowerExpectation,
  type ProbabilityIntervals,
  probabilityIntervals,
} from "./intervals.ts";
import { type Possibility, possibility, possibilityLowerExpectation } from "./possibility.ts";

/** A set of distributions over the candidates, as plain JSON. */
export type Belief<Candidate extends string = string> =
  CredalSet<Candidate> | ProbabilityIntervals<Candidate> | Possibility<Candidate>;

/** Plain JSON can come from anywhere, so every public function passes its belief through here. */
export function checked<C extends string>(belief: Belief<C>): Belief<C> {
  switch (belief?.kind) {
    case "credal":
      return credalSet(belief);
    case "intervals":
      return probabilityIntervals(belief);
    case "possibility":
      return possibility(belief);
    default:
      throw invalidBelief(
        "This is no belief. Make one with credalSet, probabilityIntervals or possibility.",
      );
  }
}

export function lowerExpectation(belief: Belief): LowerExpectation {
  switch (belief.kind) {
    case "credal":
      return credalLowerExpectation(belief);
    case "intervals":
      return intervalsLowerExpectation(belief);
    case "possibility":
      return possibilityLowerExpectation(belief);
  }
}
