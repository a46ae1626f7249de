import { quote } from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import { cannotCalibrate, type Examples } from "./examples.ts";

/**
 * The members that make a question's list, as indexes into `ids`: a shortlist's embedders, or those
 * that propose answers. Without one the lists would differ, so every profile must ask them all.
 */
export function findShortlisters(run: Examples, ids: string[], maxMembers: number): number[] {
  const { panel, examples, memberIds } = run;
  if (examples.some((example) => kindOf(example).isProposed)) {
    if (memberIds.length <= Math.min(maxMembers, ids.length)) return [...ids.keys()];
    const failing = memberIds.find((id) => !ids.includes(id));
    throw cannotCalibrate(
      `${failing ? `${quote(failing)} failed on most rows. ` : ""}All ${memberIds.length} members proposed this run's candidates, so none can be left out. Run \`batch\` with only those that you want, and calibrate on that.`,
    );
  }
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
