// Which groups of a run can stand as independent trials.

import { quote } from "@credalgraph/core/helpers";
import type { RunRow } from "@credalgraph/runs";
import { BY_THREAD, groupOf, NO_GROUPS } from "@credalgraph/runs/internal";
import { counted } from "../format.ts";
import { inGroups } from "../risks/groups.ts";
import type { Example } from "./examples.ts";
import { hash } from "./seen.ts";

/** Gives a function that takes each row in turn, and objects if rows with no group share a thread. */
export function threadCheck(): (row: RunRow) => string | undefined {
  const threads = new Set<string>();
  return (row) => {
    const thread = row.group === undefined ? groupOf(row, BY_THREAD) : undefined;
    if (thread === undefined) return undefined;
    if (!threads.has(thread)) return void threads.add(thread);
    return `Several rows have the thread ${quote(thread)}, so they may depend on each other. Give --group-by ${BY_THREAD} (groupBy) for a promise on whole threads, or --group-by ${NO_GROUPS} if the rows are independent.`;
  };
}

/** Sets aside the labelled rows of `partial` groups, and of groups that repeat another's questions. */
export function wholeGroups(
  labelled: readonly Example[],
  partial: ReadonlySet<string | undefined>,
) {
  const whole = new Map<unknown, Example[]>();
  const setAside: Example[][] = [];
  const repeats: Example[] = [];
  for (const rows of inGroups(labelled)) {
    const { group } = rows[0]!;
    const questions = rows.map(({ questionHash }) => questionHash).sort();
    const key = group === undefined || questions.includes(null) ? rows : hash(questions);
    if (group !== undefined && partial.has(group)) setAside.push(rows);
    else if (whole.has(key)) repeats.push(...rows);
    else whole.set(key, rows);
  }
  const warning = `Not tested: ${counted(setAside.length, "group")} with a row that is unlabelled or was not audited, and could hide an error. \`credalgraph label\` shows unlabelled ones first.`;
  return {
    examples: [...whole.values()].flat(),
    setAside: setAside.flat(),
    repeats,
    warnings: setAside.length > 0 ? [warning] : [],
  };
}
