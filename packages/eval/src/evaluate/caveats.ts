import type { Costs, Gate, Profile } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { voidedCertificate } from "@credalgraph/core/internal";
import { counted } from "../format.ts";
import type { RowNote } from "./row-notes.ts";

/** What a gate's first row was decided with. */
export interface Settings {
  gate: Gate;
  profile: Profile | undefined;
  costs: Costs | undefined;
  tolerance: number;
}

/** The certificate that held on these rows, and whatever would make their figures mislead. */
export function findCaveats(rows: readonly RowNote[], settings: Settings) {
  const { profile, tolerance } = settings;
  const lapses = rows.flatMap(({ lapse }) => lapse ?? []);
  const strays = rows.flatMap(({ strayBaseline }) => strayBaseline ?? []);
  const stoppedEarly = rows.filter((row) => row.wasStoppedEarly).length;
  const otherGates = rows.filter((row) => row.hasOtherGate).length;
  const voided = voidedCertificate(settings);
  const holds = rows.some((row) => row.isCertified) && !voided && otherGates === 0;
  const certificate = (holds && profile?.certificate) || null;
  const allowed = certificate?.tolerance ?? 0;
  const warnings = [
    voided,
    lapses.length > 0 && `The certificate lapses on ${counted(lapses.length, "row")}. ${lapses[0]}`,
    profile &&
      !profile.seen &&
      "This copy of the profile does not list the rows that it was fitted on, so none is left out. If the run may hold some, name the profile's file with --profile.",
    stoppedEarly > 0 &&
      `The panel stopped early on ${counted(stoppedEarly, "row")}. The gate's coverage and error are exact, but every other figure counts the skipped members as failed. For a fair comparison, run \`batch\` ${rows.some((row) => row.isCascade) ? "without the profile, and give it to `eval`" : "with earlyStop off"}.`,
    otherGates > 0 &&
      `Another gate than the first row's decided ${counted(otherGates, "row")}. Give its limits as flags to use one for all.`,
    strays.length > 0 &&
      `On ${counted(strays.length, "row")} the baseline is no candidate, such as ${quote(strays[0])}, and counts as wrong. Leave it empty where your system gave no answer.`,
    allowed > tolerance &&
      `The profile's promise allows a tolerance of ${allowed}, and these figures only ${tolerance}, so they may show more error than it promises.`,
  ].filter((warning) => typeof warning === "string");

  return { certificate, ...(stoppedEarly > 0 && { stoppedEarly }), warnings };
}
