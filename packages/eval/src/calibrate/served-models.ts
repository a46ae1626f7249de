// A certificate for a mix of models would not hold once one of them served every question. So a
// profile is for the model that served each member most often, and lapses under any other.

import type { Profile, Report } from "@credalgraph/core";
import { groupBy, quote } from "@credalgraph/core/helpers";
import { modelsServing } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";

/** The models that providers said had answered, if any did, and a warning for each mix. */
export function findServedModels(rows: readonly RunRow[], members: readonly string[]) {
  const isNamed = (report: Report) => modelsServing(report).length > 0;
  const named = rows.flatMap((row) => row.members.filter(isNamed));
  const byMember = groupBy(named, ({ id }) => id);
  const servedModels: NonNullable<Profile["servedModels"]> = Object.create(null);
  const warnings: string[] = [];
  for (const id of members.filter((member) => byMember.has(member))) {
    // One report may have taken several models. A tie goes to the first by name.
    const lists = byMember.get(id)!.map(modelsServing).sort();
    const [usual] = [...groupBy(lists, String).values()].sort((a, b) => b.length - a.length)[0]!;
    servedModels[id] = usual!;
    const all = [...new Set(lists.flat())];
    if (all.length === usual!.length) continue;
    warnings.push(
      `${quote(id)} was served by ${all.map(quote).join(" and ")}. A certificate covers only ${usual!.map(quote).join(" and ")}, which served most rows. If another has replaced it, calibrate on the rows since.`,
    );
  }
  const isAny = Object.keys(servedModels).length > 0;
  return { served: isAny ? { servedModels: { ...servedModels } } : {}, warnings };
}
