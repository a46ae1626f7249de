import type { Frame } from "../belief/checks.ts";
import type { GateSettings } from "../profile/profile.ts";
import type { Spec } from "../question/spec.ts";
import type { Report } from "../reports/report.ts";
import type { Verdict } from "./verdict.ts";

/** What a verdict repeats of the poll that it rules on. */
type Carried = Pick<Verdict, "inputDigest" | "framing" | "merged" | "listed" | "violations">;

/** A question with its members' reports. */
export interface Poll<Candidate extends string = string> extends Frame<Candidate>, Spec, Carried {
  members: readonly Report[];
}

export interface AggregateOptions extends GateSettings {
  /** How many usable reports are needed. The default is every member. */
  quorum?: number | undefined;
  /** Where the profile's certificate lapses, "warn" goes on accepting. The default is "abstain". */
  onLapse?: "abstain" | "warn" | undefined;
}
