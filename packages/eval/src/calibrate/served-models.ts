// A certificate for a mix of models would not hold once one of them served every question. So a
// profile is for the model that served each member most often, and lapses under any other.

import type { Profile, Report } from "@credalgraph/core";
import { groupBy, quote } from "@credalgraph/core/helpers";
import { modelsServing } from "@credalgraph/core/internal";
import type { Example } from "./examples.ts";

const OTHER_MODEL = { code: "member-error", message: "Another model served it." } as const;

/** By member, the usual models of the reports that name any. One report may have taken several. */
export class ServedModels {
  readonly #usual = new Map<string, string[]>();
  readonly warnings: string[] = [];

  constructor(rows: readonly Example[]) {
    const named = rows.flatMap(({ members }) => members.filter((each) => modelsServing(each)[0]));
    for (const [id, reports] of groupBy(named, (report) => report.id)) {
      // Sorted, so that a tie goes to the first by name.
      const lists = reports.map(modelsServing).sort();
      const [alike] = [...groupBy(lists, String).values()].sort((a, b) => b.length - a.length);
      const [usual, all] = [alike![0]!, [...new Set(lists.flat())]];
      this.#usual.set(id, usual);
      if (all.length === usual.length) continue;
      this.warnings.push(
        `${quote(id)} was served by ${all.map(quote).join(" and ")}. A certificate covers only ${usual.map(quote).join(" and ")}, which served most rows. If another has replaced it, calibrate on the rows since.`,
      );
    }
  }

  of({ members }: Profile): Pick<Profile, "servedModels"> {
    const known = members.flatMap((id) => (this.#usual.has(id) ? [[id, this.#usual.get(id)]] : []));
    return known.length > 0 ? { servedModels: Object.fromEntries(known) } : {};
  }

  /** A live panel accepts nothing once it hears another model, so a test counts that as a failure. */
  failOthers(rows: Example[]): Example[] {
    const asHeard = (report: Report): Report => {
      const isUsual = (name: string) => this.#usual.get(report.id)?.includes(name) ?? true;
      if (modelsServing(report).every(isUsual)) return report;
      return { id: report.id, status: "failed", error: OTHER_MODEL };
    };
    if (this.warnings.length === 0) return rows;
    return rows.map((row) => ({ ...row, members: row.members.map(asHeard) }));
  }
}
