import { cached } from "../cached.ts";
import { isObject } from "../json.ts";
import { shortHash } from "../random.ts";
import { type GateSettings, gateOf, type Profile } from "./profile.ts";

/** What a certificate states: its limits on error, its confidence, and what it counts. */
export type CertificateTerms = NonNullable<Profile["certificate"]>;

/** The certificate under which a verdict was reached. */
export type Certificate = { profileId: string } & CertificateTerms;

/** For a verdict within the profile's scope. Null if the user's options void it. */
export function certificateOf(options: GateSettings): Certificate | null {
  const { profile } = options;
  if (!profile?.certificate || voidingOption(options)) return null;
  return { profileId: profileIdOf(profile), ...profile.certificate };
}

function voidingOption({ profile, gate: overrides, costs }: GateSettings) {
  if (!profile?.certificate) return undefined;
  const gate = gateOf({ profile, gate: overrides });
  if (costs) return "costs";
  // `clarifyBelow` only sorts the questions that are not accepted.
  return (["minLower", "maxMmi"] as const).find((key) => gate[key] !== profile.gate[key]);
}

/** What to tell a user whose options void the certificate. Null if they void nothing. */
export function voidedCertificate(options: GateSettings): string | null {
  const name = voidingOption(options);
  if (!name) return null;
  if (name === "costs") {
    return "The profile's certificate is void: it holds for minLower, and costs take its place. Remove them to keep it.";
  }
  return `The profile's certificate is void: it holds for ${name} ${options.profile!.gate[name]}, not ${options.gate![name]}. Remove that setting to keep it.`;
}

const ids = new WeakMap<Profile, string>();

/** A hash of the parts of a profile that bear on its verdicts. */
export function profileIdOf(profile: Profile): string {
  return cached(ids, profile, () => {
    const { members, pool, cascade, gate, certificate, tolerance, answerGates } = profile;
    const deciding = [members, pool, cascade, gate, certificate, tolerance, answerGates];
    // These came later, and must leave the ids of profiles without them as they were.
    const optional = [profile.method, profile.scope].filter(Boolean);
    return shortHash(JSON.stringify([...deciding, ...optional], withSortedKeys));
  });
}

/** A database may hand a profile back with its keys in another order. */
function withSortedKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
