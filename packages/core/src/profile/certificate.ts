import { cached } from "../cached.ts";
import { quote } from "../errors.ts";
import type { Costs } from "../gate/costs.ts";
import type { GateOptions } from "../gate/gate.ts";
import { seededRandom } from "../random.ts";
import type { JsonSchema } from "../record/field.ts";
import { schemaIdOf } from "../record/schema-id.ts";
import type { Report } from "../reports/report.ts";
import { gateOf, type Profile } from "./profile.ts";

/** The promise under which a verdict was reached. */
export type Certificate = { profileId: string } & NonNullable<Profile["certificate"]>;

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

/** Null whenever anything voids it. */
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

/** Why a certificate says nothing of records of this schema or, with none, of single questions. */
export function otherUnit(
  profile: Profile | undefined,
  schema: JsonSchema | undefined,
): string | null {
  const certificate = profile?.certificate;
  if (!certificate || certificate.schemaId === (schema && schemaIdOf(schema))) return null;
  const counted = certificate.schemaId
    ? `records${schema ? " of another schema" : ""}`
    : "single questions";
  return `The profile's certificate does not hold here: it was made on ${counted}. Calibrate on a run of this kind.`;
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

/** Stands for what a profile decides by. It tells profiles apart, and is no proof against forgery. */
export function profileIdOf(profile: Profile): string {
  return cached(ids, profile, () => {
    const { members, pool, cascade, gate, certificate, tolerance, answerGates } = profile;
    const deciding = [members, pool, cascade, gate, certificate, tolerance, answerGates];
    const text = JSON.stringify(deciding, withSortedKeys);
    const word = (salt: number) => Math.floor(seededRandom(salt + text)() * 2 ** 32);
    return [1, 2].map((salt) => word(salt).toString(16).padStart(8, "0")).join("");
  });
}

/** A database may hand a profile back with its keys in another order. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
