// How a question moves through its schedule. A live panel, a graph and a replay take the same steps.
import { kindOf, verdictOf } from "../kinds/table.ts";
import { mayLackProposal } from "../question/spec.ts";
import { isUnheard, isUsable, type Report } from "../reports/report.ts";
import { checkInput } from "../verdict/aggregate.ts";
import type { AggregateOptions, Poll } from "../verdict/poll.ts";
import type { Verdict } from "../verdict/verdict.ts";
import { type SamplingRules, withSamplesNeeded } from "./adaptive.ts";
import { cascade, earlyStop, fanOut, type Rules, type Schedule } from "./schedule.ts";
import { afterShortlist } from "./shortlist.ts";

/** Each gives its schedule if the rules ask for it. The first that does is used, else `fanOut`. */
export const SCHEDULES: ((rules: Rules) => Schedule | undefined)[] = [cascade, earlyStop];

function scheduleOf(rules: Rules): Schedule {
  const schedule = SCHEDULES.map((scheduleFor) => scheduleFor(rules)).find(Boolean) ?? fanOut;
  return rules.shortlist ? afterShortlist(rules.shortlist, schedule) : schedule;
}

/** Whether the schedule asks everyone and cancels nobody, so that it need not be consulted. */
export function asksEveryone(rules: Rules): boolean {
  return scheduleOf(rules) === fanOut;
}

/** Whom to ask now. None, once the schedule has stopped. */
export function nextMembers(poll: Poll, rules: Rules, schedule?: Schedule): string[] {
  return poll.members.some(isUnheard) ? (schedule ?? scheduleOf(rules))(poll) : [];
}

/** A poll of these members, in which those without a report are not yet heard. */
export function pollOf(
  question: Omit<Poll, "members">,
  panel: readonly { id: string }[],
  reports: readonly Report[],
): Poll {
  const members = panel.map(({ id }): Report => {
    const report = reports.find((each) => each.id === id);
    return report ?? { id, status: "skipped", reason: "not-yet-heard" };
  });
  return { ...question, members };
}

/** An earlier poll, as a resume takes it up: only its usable reports stand. */
export function reopened(poll: Poll): Poll {
  return pollOf(poll, poll.members, poll.members.filter(isUsable));
}

/** The verdict once nobody is in flight. If the schedule has stopped, the rest were not needed. */
export function conclude(poll: Poll, rules: Rules, schedule?: Schedule): Verdict {
  if (nextMembers(poll, rules, schedule).length > 0) return verdictOf(poll, rules);
  const notNeeded = { status: "skipped", reason: "not-needed" } as const;
  const members = poll.members.map((each) => (isUnheard(each) ? { ...each, ...notNeeded } : each));
  return verdictOf({ ...poll, members }, rules);
}

export type ReplayOptions = AggregateOptions & Pick<SamplingRules, "adaptive">;

/** The verdict of a live panel whose members would give the recorded reports. */
export function replayPoll(recorded: Poll, { adaptive, ...options }: ReplayOptions): Verdict {
  const verdict = replayReports(recorded, options);
  // Only now are the reports known to be sound.
  const sampled = withSamplesNeeded(recorded, { ...options, adaptive });
  return sampled === recorded ? verdict : replayReports(sampled, options);
}

function replayReports(recorded: Poll, options: AggregateOptions): Verdict {
  checkInput(recorded, options);
  kindOf(recorded).checkOptions?.(recorded, options);
  if (asksEveryone(options)) return verdictOf(recorded, options);
  const schedule = scheduleOf(options);
  const heard: Report[] = [];
  while (true) {
    const next = nextMembers(pollOf(recorded, recorded.members, heard), options, schedule);
    const arrived = recorded.members.filter(
      (each) => next.includes(each.id) && !heard.includes(each),
    );
    if (arrived.length === 0) break;
    heard.push(...arrived);
  }
  // Members propose before the schedule starts, so these reports stand even if it never asks for them.
  const given = recorded.members.filter(
    ({ status }) => status === "skipped" || (status === "failed" && mayLackProposal(recorded)),
  );
  return conclude(pollOf(recorded, recorded.members, [...heard, ...given]), options, schedule);
}
