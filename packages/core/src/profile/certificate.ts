import { cached } from "../cached.ts";
import { quote } from "../errors.ts";
import type { Costs } from "../gate/costs.ts";
import type { GateOptions } from "../gate/gate.ts";
import { shortHash } from "../random.ts";
import type { Report } from "../reports/report.ts";
import { gateOf, type Profile } from "./profile.ts";

/** What a certificate states: its limits on error, its confidence, and what it counts. */
export type CertificateTerms = NonNullable<Profile["certificate"]>;

/** The certificate under which a verdict was reached. */
export type Certificate = { profileId: string } & CertificateTerms;

/** The options of `aggregate` that bear on a certificate. */
interface Deciding {
  profile?: Profile | undefined;
  gate?: GateOptions | undefined;
  costs?: Costs | undefined;
}

/** A member that was served by a model which its profile was not fitted to. */
export interface ModelChange {
  member: string;
  served: string;
  expected: string[];
}

/** Null whenever anything voids it. `schemaId` is the scope of the question that was asked. */
export function certificateOf(
  options: Deciding,
  reports: readonly Report[],
  schemaId?: string,
): Certificate | null {
  const { profile } = options;
  if (!profile?.certificate || voidedCertificate(options)) return null;
  if (profile.certificate.schemaId !== schemaId) return null;
  if (modelChanges(profile, reports).length > 0) return null;
  return { profileId: profileIdOf(profile), ...profile.certificate };
}

/** What to tell a user whose options void the certificate. Null if they void nothing. */
export function voidedCertificate({ profile, gate: overrides, costs }: Deciding): string | null {
  if (!profile) return null;
  const gate = gateOf(profile, overrides);
  if (profile.certificate && costs) {
    return "The profile's certificate is void: it holds for minLower, and costs take its place. Remove them to keep it.";
  }
  // `clarifyBelow` only sorts the questions that are not accepted.
  const name = (["minLower", "maxMmi"] as const).find((key) => gate[key] !== profile.gate[key]);
  if (!profile.certificate || !name) return null;
  return `The profile's certificate is void: it holds for ${name} ${profile.gate[name]}, not ${gate[name]}. Remove that setting to keep it.`;
}

/** A report or a profile that names no served model is taken to be unchanged. */
export function modelChanges({ servedModels }: Profile, reports: readonly Report[]): ModelChange[] {
  return reports.flatMap(({ id: member, servedModel: served }) => {
    if (served === undefined || !servedModels || !Object.hasOwn(servedModels, member)) return [];
    const expected = servedModels[member]!;
    return expected.includes(served) ? [] : [{ member, served, expected }];
  });
}

export function describeChange({ member, served, expected }: ModelChange): string {
  return `${quote(member)} was served by ${quote(served)}, but the profile was fitted to ${expected.map(quote).join(" and ")}, so its certificate does not hold. Pin the model's version, or calibrate again.`;
}

const ids = new WeakMap<Profile, string>();

/** A hash of the parts of a profile that bear on its verdicts. */
export function profileIdOf(profile: Profile): string {
  return cached(ids, profile, () => {
    const { members, pool, cascade, gate, certificate, tolerance, answerGates } = profile;
    const deciding = [
      members,
      pool,
      cascade,
      gate,
      certificate,
      tolerance,
      answerGates,
      ...(profile.method ? [profile.method] : []),
    ];
    return shortHash(JSON.stringify(deciding, withSortedKeys));
  });
}

/** A database may hand a profile back with its keys in another order. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
