// A certificate for a mix of models would not hold once one of them served every question. So it is
// for the model that served each member most often, and lapses under any other.

import { cannotCalibrate, groupBy, quote } from "@credalgraph/core/helpers";
import { isUsable, modelChanges, modelsServing } from "@credalgraph/core/internal";
import { MOST_CUT } from "../fair-sample.ts";
import { counted } from "../format.ts";
import { inGroups } from "../risks/groups.ts";
import type { Example, Run } from "./examples.ts";

/**
 * The run without the rows and groups that another model had any part in. To keep a part of one, as
 * where a cascade stops before that member, would test too many easy rows and too short groups.
 */
export function withUsualModels(run: Run): Run {
  const servedModels = Object.fromEntries(modelsByMember(run.examples, commonest));
  const reports = run.examples.flatMap(({ members }) => members);
  const others = modelChanges({ servedModels }, reports);
  if (others.length === 0) return run;

  const isUsual = (row: Example) => modelChanges({ servedModels }, row.members).length === 0;
  const usual = (groups: Example[][]) => groups.filter((group) => group.every(isUsual));
  const groups = inGroups(run.examples);
  const kept = usual(groups);
  const cut = groups.filter((group) => group.some(isUsual)).length - kept.length;
  if (cut > MOST_CUT * (cut + kept.length)) {
    throw cannotCalibrate(
      `A member's model changed within ${counted(cut, "group")}, and the others may be only the short ones. Record a run in which one model serves each member.`,
    );
  }
  const [examples, spare] = [kept.flat(), usual(inGroups(run.spare)).flat()];
  const warnings = [...groupBy(others, ({ member }) => member)].map(([id, changes]) => {
    const { expected } = changes[0]!;
    const all = union([expected, changes.map(({ served }) => served)]);
    return `${quote(id)} was served by ${listed(all)}. Only the ${counted(examples.length, "row")} with each member's usual model count, and a certificate covers only ${listed(expected)}. If another has replaced it, calibrate on the rows since.`;
  });
  return { ...run, examples, spare, warnings: [...run.warnings, ...warnings] };
}

/** Where nothing is certified, or single reports took several models, a mix remains. */
export function warnOfMix(rows: readonly Example[]): string[] {
  return modelsByMember(rows)
    .filter(([, names]) => names.length > 1)
    .map(
      ([id, names]) =>
        `${quote(id)} was served by ${listed(names)}, so a promise holds only for that mix. If one replaced the other, calibrate on the rows since.`,
    );
}

/** For each member whose reports name models: all of them, or those that `choose` takes. */
export function modelsByMember(rows: readonly Example[], choose = union) {
  const reports = rows.flatMap(({ members }) =>
    members.filter((report) => isUsable(report) && modelsServing(report).length > 0),
  );
  const byMember = [...groupBy(reports, ({ id }) => id)];
  return byMember.map(([id, own]) => [id, choose(own.map(modelsServing))] as const);
}

/** A tie goes to the first by name. */
function commonest(lists: string[][]): string[] {
  return [...groupBy(lists.sort(), String).values()].sort((a, b) => b.length - a.length)[0]![0]!;
}

const union = (lists: string[][]) => [...new Set(lists.flat())].sort();
const listed = (names: string[]) => names.map(quote).join(" and ");
