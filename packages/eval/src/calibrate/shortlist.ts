import { quote } from "@credalgraph/core/helpers";
import { cannotCalibrate, type Examples } from "./examples.ts";

/** The embedders of the run's shortlist, as indexes into `ids`. Every profile must ask them all. */
export function findShortlisters({ panel }: Examples, ids: string[], maxMembers: number): number[] {
  const embedders = panel?.shortlist?.members ?? [];
  const absent = embedders.find((id) => !ids.includes(id));
  if (absent !== undefined) {
    throw cannotCalibrate(
      `${quote(absent)} makes the shortlist, but it is the reference or failed on most rows. Choose another reference, or run \`batch\` again.`,
    );
  }
  if (embedders.length > maxMembers) {
    throw cannotCalibrate(
      `The shortlist needs its ${embedders.length} embedders, and the limit on members leaves room for ${maxMembers}. Raise it.`,
    );
  }
  return embedders.map((id) => ids.indexOf(id));
}
