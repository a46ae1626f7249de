import type { Interval } from "../belief/gamble.ts";
import type { Evidence, Outcome, Status } from "../gate/ruling.ts";
import type { Certificate } from "../profile/certificate.ts";
import type { Framing, Lapse } from "../profile/scope.ts";
import type { Rubric } from "../question/rubric.ts";
import type { Claim, JsonSchema, Passage } from "../question/spec.ts";
import type { Report } from "../reports/report.ts";
import type { Usage } from "../reports/usage.ts";

type Optional<T> = { [Key in keyof T]?: T[Key] | undefined };
type Measured = "leader" | "mmi" | "mmiUpperBound" | "rawMmi";
type Measures = { [Key in Measured]: Evidence[Key] | null };

/** The leader and the measures are null, and the lists empty, if no report was usable. */
interface Grounds<Answer extends string>
  extends Omit<Evidence<Answer>, Measured>,
    Optional<RecordParts & ClaimParts>,
    Measures {
  /** First order: the mean of the members' entropies, in bits. Null if none gave a distribution. */
  entropy: number | null;
  candidates: string[];
  /** The candidate that stands for "none of these", if there is one. */
  noneOfThese: string | null;
  members: Report[];
  usage: Usage;
  /** The profile's promise. Null if there is none, or anything voids it.  */
  certificate?: Certificate | null | undefined;
  /** Why the profile's certificate does not hold here, unless the user's options voided it. */
  lapse?: Lapse | undefined;
  /** How the question was put, and to which models. A certificate and `resume` go by it. */
  framing?: Framing | undefined;
  /** A hash of the input that a panel was asked, by which `resume` knows the same one again. */
  inputDigest?: string | undefined;
  /** The other proposed wordings that a candidate stands for. Absent if none was merged. */
  merged?: { candidate: string; wordings: string[]; field?: string | undefined }[] | undefined;
  /** Only of a score: its scale, and bounds on its expectation, null if no report was usable. */
  rubric?: Rubric | undefined;
  expectedScore?: Interval | null | undefined;
  /** Only under a cascade's profile. */
  cascade?: CascadeProgress | undefined;
  /** Only of the verdict on whether a list is complete: all that any member listed, in order. */
  listed?: ListItem[] | undefined;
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

export type ClaimAnswer = "supported" | "unsupported" | "no claim";

/** What the verdict on a text's claims has, beyond any other. */
interface ClaimParts {
  claims: (Claim & { verdict: Verdict<ClaimAnswer> })[];
  /** The text with only the claims that were accepted as supported, or as no claim. */
  kept: string;
  passage: Passage;
}

/** The verdict on a text. `unsure` numbers, from 1, the claims that were not accepted. */
export type ClaimsVerdict = Verdict<ClaimAnswer> & ClaimParts & { unsure: string[] };

/** One item of a record's list. */
export interface ListItem {
  /** That of its verdict in `fields`, such as `lines[A-7]`. */
  name: string;
  /** In a list of values, which it is. An object's values have verdicts of their own. */
  value?: string | undefined;
  /** The members that list it, each with the item's name in that member's report. */
  listedBy: { id: string; place: string }[];
}

/** Answers that the schema refuses: one field's, or several together. */
export interface Violation {
  answers: Record<string, string>;
  message: string;
  /** A hash of the one record in which they are refused. Absent if they are refused in any. */
  record?: string | undefined;
}

/** What the verdict on a record has, beyond any other. */
export interface RecordParts<Name extends string = string> {
  /** By name. That of a nested field is its path, such as `vendor.name` or `lines[A-7].price`. */
  fields: Record<Name, Verdict>;
  /** The fields that were not accepted, or whose accepted answer the schema refuses. */
  unsure: Name[];
  /** For each field that no gate has checked, the member that it is taken from. Absent if none. */
  unchecked?: Record<string, string> | undefined;
  /** With `matchBy` and `unchecked`, under `x-matchBy` and `x-unchecked`. */
  schema: JsonSchema;
  /** What the schema has against the fields' leaders. Absent if nothing. */
  violations?: Violation[] | undefined;
}

/**
 * The verdict on a record. Checking `status` narrows `value`, of which `answer` is the JSON. The
 * candidates and bounds are in `fields`, and `mmi` is the largest there.
 */
export type RecordVerdict<Value = unknown, Name extends string = string> = Verdict &
  RecordParts<Name> &
  ({ status: "accept"; value: Value } | { status: Exclude<Status, "accept">; value?: undefined });
