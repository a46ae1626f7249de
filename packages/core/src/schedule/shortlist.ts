// With many candidates, embedders go first, and members that get a prompt see only their best few.
import { mean } from "../numbers.ts";
import { isUnheard, isUsable, type Report } from "../reports/report.ts";
import type { Poll } from "../verdict/poll.ts";
import type { Schedule } from "./schedule.ts";

export interface Shortlist {
  /** How many candidates it holds, beside none-of-these. */
  size: number;
  /** The embedders that make it. */
  members: string[];
}

/**
 * Asks the shortlist's embedders, and then follows another schedule. If one fails, the rest are
 * skipped, and no quorum excuses a member that was skipped.
 */
export function afterShortlist(shortlist: Shortlist, then: Schedule): Schedule {
  return (poll) => {
    const unheard = reportsFor(shortlist, poll.members).filter(isUnheard);
    if (unheard.length > 0) return unheard.map(({ id }) => id);
    return lacksShortlist(shortlist, poll.members) ? [] : then(poll);
  };
}

export function lacksShortlist(shortlist: Shortlist, reports: readonly Report[]): boolean {
  return reportsFor(shortlist, reports).filter(isUsable).length < shortlist.members.length;
}

/**
 * None-of-these and the candidates of highest mean probability. They keep the ballot's order, which
 * hides how they ranked. Undefined until all the embedders have reported.
 */
export function shortlistOf(shortlist: Shortlist, poll: Poll): string[] | undefined {
  const { candidates, noneOfThese, members } = poll;
  if (lacksShortlist(shortlist, members)) return undefined;
  const reports = reportsFor(shortlist, members).filter(isUsable);
  const best = candidates
    .map((name, i) => ({ name, chance: mean(reports.map((each) => each.probabilities![i]!)) }))
    .filter(({ name }) => name !== noneOfThese)
    .sort((a, b) => b.chance - a.chance || (a.name < b.name ? -1 : 1))
    .slice(0, shortlist.size)
    .map(({ name }) => name);
  return candidates.filter((name) => name === noneOfThese || best.includes(name));
}

function reportsFor({ members }: Shortlist, reports: readonly Report[]): Report[] {
  return reports.filter(({ id }) => members.includes(id));
}
