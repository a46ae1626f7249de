import { InputError, quote } from "../errors.ts";
import { type Gate, type GateOptions, invalidGate, resolveGate } from "../gate/gate.ts";
import type { Report } from "../reports/report.ts";
import { checkProfile } from "./check.ts";

/** What `calibrate` learned about a panel. Plain JSON. */
export interface Profile {
  version: 1;
  /** The members that have weight. No other is asked. */
  members: string[];
  /** Of those members' models, the instructions and the method. Null if fitted on a compact run. */
  fingerprint: string | null;
  /** Each refit gives a candidate the score bias + Σ weight · log(probability + floor). */
  pool: {
    floor: number;
    /** The candidates that have a bias. Any other's is 0. */
    labels?: string[] | undefined;
    /** Weights are in the order of `members`, and biases in that of `labels`. */
    refits: { weights: number[]; biases?: number[] | undefined }[];
  };
  gate: Gate;
  /** With this confidence, at most `maxError` of what the gate accepts is wrong. */
  certificate: { maxError: number; confidence: number } | null;
  /** Short hashes of the rows used, by which `eval` knows them. Deciding does not need them. */
  seen?: { fitted: string; certified: string } | undefined;
}

/** The profile's gate under the user's overrides. */
export function gateOf(profile: Profile, overrides: GateOptions | undefined): Gate {
  const gate = resolveGate(overrides, checkProfile(profile).gate);
  if (gate.caution === 1) return gate;
  throw invalidGate("A profile already sets how far members are trusted. Remove `caution`.");
}

/** What to tell a user whose overrides void the certificate. Null if they void nothing. */
export function voidedCertificate(profile: Profile, overrides?: GateOptions): string | null {
  const gate = gateOf(profile, overrides);
  // `clarifyBelow` only sorts the questions that are not accepted.
  const name = (["minLower", "maxMmi"] as const).find((key) => gate[key] !== profile.gate[key]);
  if (!profile.certificate || !name) return null;
  return `The profile's certificate is void: it holds for ${name} ${profile.gate[name]}, not ${gate[name]}. Remove that setting to keep it.`;
}

/** The reports of the members that have weight, in the profile's order. */
export function weightedReports(profile: Profile, reports: readonly Report[]): Report[] {
  return profile.members.map((id) => {
    const report = reports.find((each) => each.id === id);
    if (report) return report;
    const message = `The profile needs the member ${quote(id)}. Add it, or calibrate again.`;
    throw new InputError("profile-mismatch", message);
  });
}
