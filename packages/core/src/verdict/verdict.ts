import type { Evidence, Outcome } from "../gate/ruling.ts";
import type { Interval } from "../measures/bounds.ts";
import type { Certificate } from "../profile/certificate.ts";
import type { Report } from "../reports/report.ts";
import type { Usage } from "../reports/usage.ts";
import type { RecordParts } from "./record.ts";
import type { Rubric } from "./rubric.ts";

type Measured = "leader" | "mmi" | "mmiUpperBound" | "rawMmi";

/** The leader and the measures are null, and the lists empty, if no report was usable. */
interface Grounds<Answer extends string>
  extends Omit<Evidence<Answer>, Measured>,
    Partial<RecordParts> {
  leader: string | null;
  mmi: number | null;
  mmiUpperBound: number | null;
  rawMmi: number | null;
  /** First order: the mean of the members' entropies, in bits. Null if none gave a distribution. */
  entropy: number | null;
  candidates: string[];
  /** The candidate that stands for "none of these", if there is one. */
  noneOfThese: string | null;
  members: Report[];
  usage: Usage;
  /** The profile's promise. Null if there is none, or anything voids it. Format 1 has no such field. */
  certificate?: Certificate | null | undefined;
  /** Stands for the input that a panel was asked, by which `resume` knows the same one again. */
  inputDigest?: string | undefined;
  /** The other proposed wordings that a candidate stands for. Absent if none was merged. */
  merged?: { candidate: string; wordings: string[]; field?: string | undefined }[] | undefined;
  /** Only of a score: its scale, and bounds on its expectation, null if no report was usable. */
  rubric?: Rubric | undefined;
  expectedScore?: Interval | null | undefined;
  /** Only under a cascade's profile. */
  cascade?: CascadeProgress | undefined;
  /** Of an accepted record. */
  value?: unknown;
}

/** How far a cascade went, and why it asked nobody else. */
export interface CascadeProgress {
  /** The stage that the verdict rests on, or lacks a report from. The first is 1. */
  stage: number;
  stages: number;
  /** Null while members are still to be heard. */
  stop: "decided-early" | "last-stage" | "missing-report" | null;
  /** The member that the cascade stands in for. `bounds` are then about its answer, not the truth. */
  reference?: string | undefined;
}

/** A panel's decision, and all that it rests on. Plain JSON: `aggregate` takes it to decide again. */
export type Verdict<Answer extends string = string> = Outcome<Answer> & Grounds<Answer>;
