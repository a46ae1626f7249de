import type { Profile } from "@credalgraph/core";
import { checkProfile, InputError, quote, voidedCertificate } from "@credalgraph/core/internal";
import { warn } from "../warn.ts";
import type { PanelSettings } from "./settings.ts";
import { fingerprint } from "./settings.ts";
/** Without the rows that it has seen, which only `eval` reads, and which every run row would repeat. */
export function forDeciding(given: Profile): Profile {
  const { seen: _, ...profile } = checkProfile(given);
  return profile;
}

export function checkFit(settings: PanelSettings, profile: Profile): void {
  const absent = profile.members.find((id) => !settings.members.some((each) => each.id === id));
  if (absent !== undefined) throw profileMismatch(`It needs a member named ${quote(absent)}`);
  if (settings.method !== "distribution") throw profileMismatch("It pools distributions");
  if (profile.fingerprint && profile.fingerprint !== fingerprint(settings, profile.members)) {
    throw profileMismatch("It was fitted with other models, instructions or elicitation");
  }
  const voided = voidedCertificate(profile, settings.gate);
  if (voided) warn("certificate-void", voided);
}

export function profileMismatch(cause: string): InputError {
  const message = `The profile does not fit this panel. ${cause}. Restore that, or calibrate again.`;
  return new InputError("profile-mismatch", message);
}
