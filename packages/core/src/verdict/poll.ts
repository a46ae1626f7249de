import type { Frame } from "../belief/checks.ts";
import type { Costs } from "../gate/costs.ts";
import type { GateOptions } from "../gate/gate.ts";
import type { Profile } from "../profile/profile.ts";
import type { JsonSchema } from "../record/field.ts";
import type { Report } from "../reports/report.ts";
import type { Rubric } from "./rubric.ts";
import type { Verdict } from "./verdict.ts";

export interface Poll<Candidate extends string = string> extends Frame<Candidate> {
  members: readonly Report[];
  /** As in a verdict. */
  inputDigest?: string | undefined;
  merged?: Verdict["merged"];
  rubric?: Rubric | undefined;
  /** The members proposed the candidates. Only a cascade needs to know. */
  openEnded?: boolean | undefined;
  /** Of a record, whose reports hold `fields`, and which has no candidates of its own. */
  schema?: JsonSchema | undefined;
  violations?: Verdict["violations"];
}

export interface AggregateOptions {
  gate?: GateOptions | undefined;
  /** How many usable reports are needed. The default is every member. */
  quorum?: number | undefined;
  /** From `calibrate`. It brings its own gate, and needs every member that it gives weight. */
  profile?: Profile | undefined;
  /** In place of `minLower`: takes the action, abstaining included, whose upper expected cost is least. */
  costs?: Costs | undefined;
}
