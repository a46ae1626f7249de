import type { Frame } from "../belief/checks.ts";
import type { Costs } from "../gate/costs.ts";
import type { GateOptions } from "../gate/gate.ts";
import type { Profile } from "../profile/profile.ts";
import type { Framing } from "../profile/scope.ts";
import type { Spec } from "../question/spec.ts";
import type { Report } from "../reports/report.ts";
import type { Verdict } from "./verdict.ts";

/** A question with its members' reports. */
export interface Poll<Candidate extends string = string> extends Frame<Candidate>, Spec {
  members: readonly Report[];
  /** As in a verdict. */
  inputDigest?: string | undefined;
  framing?: Framing | undefined;
  merged?: Verdict["merged"];
  listed?: Verdict["listed"];
  violations?: Verdict["violations"];
}

export interface AggregateOptions {
  gate?: GateOptions | undefined;
  /** How many usable reports are needed. The default is every member. */
  quorum?: number | undefined;
  /** From `calibrate`. It brings its own gate, and needs every member that it gives weight. */
  profile?: Profile | undefined;
  /** Where the profile's certificate lapses, "warn" goes on accepting. The default is "abstain". */
  onLapse?: "abstain" | "warn" | undefined;
  /** In place of `minLower`: takes the action, abstaining included, whose upper expected cost is least. */
  costs?: Costs | undefined;
}
