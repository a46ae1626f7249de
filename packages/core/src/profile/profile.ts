import { InputError, invalidCosts, invalidGate, quote } from "../errors.ts";
import type { Costs } from "../gate/costs.ts";
import { type Gate, type GateOptions, resolveGate } from "../gate/gate.ts";
import type { Acceptance } from "../gate/threshold.ts";
import type { Report } from "../reports/report.ts";
import { checkForDeciding } from "./check.ts";
import type { Scope } from "./scope.ts";

/** What `calibrate` learned about a panel. Plain JSON. */
export interface Profile extends Acceptance {
  /** 2 if it holds anything that the first release would ignore, such as a cascade, so that it is refused there. */
  version: 1 | 2;
  /** The members that have weight. No other is asked. */
  members: string[];
  /** Of those members' models, the instructions and the method. Null if fitted on a compact run. */
  fingerprint: string | null;
  /** In a cascade, that of the last of its `stages`. */
  pool: Pool;
  /** What the members state, if not distributions. The pool has no refits then, and is not used. */
  method?: "intervals" | "possibility" | undefined;
  /** The share of questions that `minLower` was set to accept, in place of a certificate. */
  coverage?: number | undefined;
  cascade?: Cascade | undefined;
  gate: Gate;
  certificate: {
    /** The most of what the gate accepts that is wrong. With `byAnswer`, the largest limit. */
    maxError: number;
    /** That all the limits hold together. */
    confidence: number;
    /** Answers are held against this member's, so the promise is of agreement, not accuracy. */
    reference?: string | undefined;
    /** An answer within this of the right level counts as right. */
    tolerance?: number | undefined;
    /** For each certified answer, the most of its acceptances that are wrong. */
    byAnswer?: Record<string, number> | undefined;
    /** The same for all the answers that were not named, taken together. */
    otherAnswers?: number | undefined;
    /** It counts documents of this schema, and one is wrong if any accepted field is. */
    schemaId?: string | undefined;
    /** It counts the groups that rows name at this path, and one is wrong if any of its rows is. */
    groupBy?: string | undefined;
  } | null;
  /** What the certificate covers. Without it, that is told from the rest of the profile. */
  scope?: Scope | undefined;
  /** By member, the models that providers said had answered in the run. Any other is a lapse. */
  servedModels?: Record<string, string[]> | undefined;
  /** Short hashes of the rows used, by which `eval` knows them. Deciding does not need them. */
  seen?: { fitted: string; certified: string } | undefined;
  /** How often members' reports were at each level of a feature, for `monitor`. Deciding does not need it. */
  usualReports?:
    | { member: string; group: string; feature: string; counts: Record<string, number> }[]
    | undefined;
  /** What a cascade was weighed against. Deciding does not need it. */
  comparison?: CostComparison | undefined;
}

/** Each refit gives a candidate the score bias + Σ weight · log(probability + floor). */
export interface Pool {
  floor: number;
  /** Each gives every member a further term, and so each refit a further run of weights. */
  moreFloors?: number[] | undefined;
  /** The candidates that have a bias. Any other's is 0. */
  labels?: string[] | undefined;
  /** Weights are in the order of the members, and biases in that of `labels`. */
  refits: { weights: number[]; biases?: number[] | undefined }[];
  /** How far the members not yet asked may move the leader, in log-odds. */
  margins?: { down: number; up: number } | undefined;
}

/** Whom to ask, in what order. */
export interface Cascade {
  stages: {
    /** Asked together. */
    members: string[];
    /** The share of questions expected to get this far. Only estimates of cost use it. */
    reach: number;
    /** Of these members and all before them. The last stage has the profile's. */
    pool?: Pool | undefined;
  }[];
  /** Answers whatever the stages do not accept at this `minLower`. */
  reference?: { member: string; reach: number; minLower: number } | undefined;
}

/** Ways to keep one promise, each certified by itself on the same held-out rows. */
export interface CostComparison {
  /** Whether costs are in the members' prices, or count calls. */
  unit: "price" | "calls";
  options: {
    kind: "cascade" | "panel" | "member";
    /** The member's id, or else the kind. */
    name: string;
    /** The share of questions answered. 0 if nothing could be certified. */
    coverage: number;
    /** For a question, on average. */
    cost: number;
  }[];
}

/** The options that choose a gate, and that may void a certificate. */
export interface GateSettings {
  gate?: GateOptions | undefined;
  /** From `calibrate`. It brings its own gate, and says whom to ask: for a cascade, in stages. */
  profile?: Profile | undefined;
  /** In place of `minLower`: takes the action, abstaining included, whose upper expected cost is least. */
  costs?: Costs | undefined;
}

/** The profile's gate, or else the default one, under the user's overrides. */
export function gateOf({ profile, gate: overrides, costs }: GateSettings): Gate {
  if (!profile) return resolveGate(overrides);
  const gate = resolveGate(overrides, checkForDeciding(profile).gate);
  if (gate.caution !== 1) {
    throw invalidGate("A profile already sets how far members are trusted. Remove `caution`.");
  }
  if (!profile.uncalibrated || !costs) return gate;
  throw invalidCosts(
    "Costs need probabilities, and this profile only ranks questions. Remove them, or calibrate on labels without --max-error.",
  );
}

/** The reports of some of a profile's members, in that order. */
export function reportsOf(members: readonly string[], reports: readonly Report[]): Report[] {
  return members.map((id) => {
    const report = reports.find((each) => each.id === id);
    if (report) return report;
    const message = `The profile needs the member ${quote(id)}. Add it, or calibrate again.`;
    throw new InputError("profile-mismatch", message);
  });
}
