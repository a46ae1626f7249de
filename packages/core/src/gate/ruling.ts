import type { Bound } from "../measures/bounds.ts";
import type { Gate } from "./gate.ts";
import type { ExpectedCost } from "./least-cost.ts";
import type { Threshold } from "./threshold.ts";

/** Checking `status` narrows `answer`. `accept` means "sure", whichever answer it is. */
export type Outcome<Answer extends string = string> =
  | { status: "accept"; reason: "confident"; answer: Answer }
  | { status: "clarify"; reason: "ambiguous"; answer: null }
  | { status: "unavailable"; reason: "no-quorum"; answer: null }
  | {
      status: "abstain";
      reason: "disagreement" | "imprecise" | "none-of-these" | "low-confidence" | "uncertified";
      answer: null;
    };

export type Status = Outcome["status"];

/** The numbers behind an outcome. */
export interface Evidence<Answer extends string = string> {
  /** The maximin candidate, accepted or not: under costs, the cheapest answer. It may be none-of-these. */
  leader: string;
  /** The answers still in play, best first: the choices to offer on `clarify`. */
  contenders: Answer[];
  mmi: number;
  mmiUpperBound: number;
  /** MMI before caution or a profile. */
  rawMmi: number;
  /** In the order of the candidates. */
  bounds: Bound[];
  /** Null unless two distributions differ. */
  dissent: Dissent | null;
  /** The limits that were applied. */
  gate: Gate;
  /** Only under a profile with a tolerance or a promise for each answer. */
  threshold?: Threshold | undefined;
  /** Only under costs: of each answer, in the order of the candidates, and then of abstaining. */
  expectedCosts?: ExpectedCost[] | undefined;
}

export type Ruling<Answer extends string = string> = Outcome<Answer> & Evidence<Answer>;

/** The two members furthest apart: `high` finds `event` likelier than `low` does, by the raw MMI. */
export interface Dissent {
  event: string[];
  high: string;
  low: string;
}
