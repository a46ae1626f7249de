import { quote } from "../errors.ts";
import type { Report } from "../reports/report.ts";
import type { Profile } from "./profile.ts";
import { type Lapse, type ModelChange, modelChanges } from "./scope.ts";

const CAUSES: Record<Lapse["cause"], (member: string) => string> = {
  kind: () => "it was made on another kind of question. Calibrate on a run of this kind",
  candidates: () => "it was made on other candidates. Ask with those, or calibrate on these",
  wording: () =>
    "it was made on other descriptions of the candidates, another scale or another setting of noneOfThese. Restore that, or calibrate again",
  policy: () =>
    "the question brings its own instructions or descriptions. Use the panel's, or calibrate a panel that has these",
  members: () => "the members changed while the question was open. Ask it again",
  server: (member) => `${member} is asked at another baseUrl. Restore it, or calibrate again`,
  tuning: (member) =>
    `${member} has another temperature or other sampling settings. Restore them, or calibrate again`,
  model: (member) => `${member} was served by another model. Pin its version, or calibrate again`,
  alarm: () =>
    "the audit found more errors than it allows. Calibrate again, or fix the cause and clear the alarm with DELETE /v1/alarms",
};

/** The cause and the fix. With the profile and the reports, it names a model that has changed. */
export function describeLapse(lapse: Lapse, profile?: Profile, reports: readonly Report[] = []) {
  const [change] = profile && lapse.cause === "model" ? modelChanges(profile, reports) : [];
  if (change) return describeChange(change);
  return `The profile's certificate does not hold here: ${CAUSES[lapse.cause](quote(lapse.member))}.`;
}

export function describeChange({ member, served, expected }: ModelChange): string {
  return `${quote(member)} was served by ${quote(served)}, but the profile was fitted to ${expected.map(quote).join(" and ")}, so its certificate does not hold. Pin the model's version, or calibrate again.`;
}
