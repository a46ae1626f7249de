import type { Poll } from "@credalgraph/core";
import { isUsable, type StatedValue } from "@credalgraph/core/internal";
import {
  allStatedIn,
  bySupport,
  NOT_STATED,
  partsIn,
  readSchema,
  sameText,
} from "@credalgraph/core/kinds/record";
import type { Comparer } from "../../ballot/comparer.ts";

/** Numbers and dates are merged by their value in `core`, so only text is compared. */
export async function mergeWordings({ schema, members }: Poll, comparer: Comparer | undefined) {
  const merged: NonNullable<Poll["merged"]> = [];
  for (const field of partsIn(readSchema(schema!))) {
    if (field.type !== "string" || field.isUnchecked) continue;
    const stated = members.filter(isUsable).map((report) => allStatedIn(report, field));
    const answers = bySupport(stated.flat(2)).filter((answer) => answer !== NOT_STATED);
    // Wordings that every member gives to an item are of different items, and need no comparing.
    const agreed = field.isInList ? answers.filter(leadsForAll(stated)) : [];
    const groups = agreed.map((answer) => [answer]);
    for (const answer of answers.filter((each) => !agreed.includes(each))) {
      const find = (isSame: typeof sameText) => groups.find(([first]) => isSame(first!, answer));
      const group = comparer ? await comparer(find) : find(sameText);
      if (group) group.push(answer);
      else groups.push([answer]);
    }
    for (const [candidate, ...wordings] of groups) {
      if (wordings.length > 0) merged.push({ field: field.name, candidate: candidate!, wordings });
    }
  }
  return merged.length > 0 ? merged : undefined;
}

function leadsForAll(byMember: StatedValue[][][]): (answer: string) => boolean {
  const leaders = byMember.map((items) => new Set(items.map((stated) => bySupport(stated)[0])));
  return (answer) => leaders.every((own) => own.has(answer));
}
