import type { Profile } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/helpers";
import { fingerprint, type PanelSettings } from "./settings.ts";

/** Refuses a profile that was fitted to another panel. A live panel and a replay both ask here. */
export function checkFit(settings: PanelSettings, profile: Profile): void {
  const absent = profile.members.find((id) => !settings.members.some((each) => each.id === id));
  if (absent !== undefined) throw profileMismatch(`It needs a member named ${quote(absent)}`);
  const { method = "distribution" } = profile;
  if (settings.method !== method) throw profileMismatch(`It needs the method "${method}"`);
  // A profile is tied to no labels if the rows that it was fitted on brought their own.
  // One from a run that recorded no variants is tied to none.
  const fitting = [{}, { labels: undefined }]
    .flatMap((untied) => [untied, { ...untied, variant: undefined }])
    .map((untied) => settings.members.map((member) => ({ ...member, ...untied })))
    .map((members) => fingerprint({ ...settings, members }, profile.members));
  if (profile.fingerprint && !fitting.includes(profile.fingerprint)) {
    throw profileMismatch(
      "It was fitted with other models, instructions, elicitation, examples or labels, or another shortlist",
    );
  }
}

export function profileMismatch(cause: string): InputError {
  const message = `The profile does not fit this panel. ${cause}. Restore that, or calibrate again.`;
  return new InputError("profile-mismatch", message);
}
