import type { Gate, Profile, Status } from "@credalgraph/core";
import type { Agreement } from "./agreement.ts";
import type { LimitScore } from "./contradiction.ts";
import type { DocumentScores } from "./document-scores.ts";
import type { Effort } from "./effort.ts";
import type { GroupScores } from "./group-scores.ts";
import type { KeptScore } from "./kept-scores.ts";
import type { MeanCosts } from "./mean-costs.ts";
import type { LabelScore, Mistake } from "./mistakes.ts";
import type { MemberPair } from "./pairs.ts";
import type { CascadeScore } from "./stops.ts";
import type { SystemScore } from "./systems.ts";

/** How the gate did on a run, beside other ways to answer. Plain JSON. */
export interface Evaluation extends Pick<Profile, "answerGates" | "uncalibrated"> {
  rows: {
    /** 0 if the run has no labels. Of the systems, only the coverage is then known. */
    scored: number;
    /** Of the scored: those on which a member failed. */
    failed: number;
    /** Of the scored: those that chose the profile's threshold, though not its weights. */
    certified: number;
    /** Left out, because the profile was fitted on them. */
    fitted: number;
    /** Left out, because they have no right answer. */
    unlabelled: number;
    /** Left out too, if there are any: the questions that the labels pass over. */
    skipped?: number;
  };
  statuses: Record<Status, number>;
  /** Of the first row. A run from one panel has one. */
  gate: Gate;
  /** The profile's, unless it is void. */
  certificate: Profile["certificate"];
  /** Under a certificate: the errors that each of its limits counts. */
  limits?: LimitScore[];
  /** The rows on which members were left unasked, if any. A vote on those is no fair one. */
  stoppedEarly?: number;
  /** The gate comes first. */
  systems: SystemScore[];
  /** Only under `costs`. */
  meanCosts?: MeanCosts | undefined;
  /** Only if answers within this many levels of the right one were counted as right. */
  tolerance?: number | undefined;
  /** Over every row of the run, scored or not. */
  effort: Effort;
  /** The same for the members that the profile would ask. Null if that is all of them. */
  effortWithProfile: Effort | null;
  members: MemberScore[];
  pairs: MemberPair[];
  labels: LabelScore[];
  /** The accepted errors that the gate was surest of. */
  mistakes: Mistake[];
  /** Only if the run has no labels, or the profile stands in for a reference member. */
  agreement?: Agreement;
  /** Only under a cascade's profile. */
  cascade?: CascadeScore;
  /** For a run of records. Each row is then a document. */
  documents?: DocumentScores;
  /** Only of a run of claims, in the order of `systems`. */
  kept?: KeptScore[];
  /** Only if the rows have groups. */
  groups?: GroupScores;
  warnings: string[];
}

export interface MemberScore extends Effort {
  id: string;
  /** Over every row of the run, like its cost and latency. */
  failures: number;
  /** How much the AURC of the members' average rises without it. At 0 or less it adds nothing. */
  contribution: number | null;
  /** Its mean weight in the profile, if there is one. */
  weight: number | null;
}
