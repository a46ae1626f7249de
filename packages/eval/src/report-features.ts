import type { Profile, Report, Verdict } from "@credalgraph/core";
import { exceeds, groupBy, largest, sum } from "@credalgraph/core/helpers";
import { askingOrder, isUsable, type UsableReport } from "@credalgraph/core/internal";
import { itemVerdicts } from "@credalgraph/core/kinds";

/** Profiles store counts of these levels. To change how one is measured, give it a new name. */
export const FEATURES = ["confidence", "agreement", "answer"] as const;
export type Feature = (typeof FEATURES)[number];

/**
 * What became of the question at the member's stage. Reports are compared only within a group, so
 * that a cascade's hard questions, or a log of only accepted answers, are not taken for a shift.
 */
export const GROUPS = ["accepted", "not-accepted", "not-needed"] as const;
export type Group = (typeof GROUPS)[number];

/** One thing about one member's report, as a small whole number. It needs no label. */
export interface Measurement {
  member: string;
  group: Group;
  feature: Feature;
  level: number;
}

/** Levels to a factor of e in a member's doubt: enough to tell 0.95 from 0.96. */
const CONFIDENCE_STEPS = 8;
const LEAST_DOUBT = 1e-6;
const MOST_ANSWERS = 32;

/** `reports` may hold more than the verdict needed. No later stage bears on how one is measured. */
export function measureReports(
  profile: Profile,
  verdict: Verdict,
  reports: readonly Report[] = verdict.members,
): Measurement[] {
  // A question counts once, by its most disputed item, since its items move together.
  const items = itemVerdicts(verdict).map(({ poll }) => poll);
  const [disputed] = items.sort((a, b) => (b.rawMmi ?? 0) - (a.rawMmi ?? 0));
  if (disputed !== verdict) return disputed ? measureReports(profile, disputed) : [];
  const names = verdict.candidates.toSorted();
  const last = (verdict.cascade?.stage ?? 1) - 1;
  const measured: Measurement[] = [];
  const votes: Vote[] = [];
  for (const [stage, { members }] of askingOrder(profile).entries()) {
    const heard = reports
      .filter(isUsable)
      .filter((each) => members.includes(each.id) && statedIn(each));
    // One member's outage must not pass for a change in the others.
    if (heard.length < members.length) break;
    const isAccepted = stage === last && verdict.status === "accept";
    const group = stage > last ? "not-needed" : isAccepted ? "accepted" : "not-accepted";
    const own = heard.map((report) => voteOf(report, verdict.candidates));
    votes.push(...own);
    const byAnswer = [...groupBy(votes, ({ answer }) => answer)];
    for (const { member, answer, doubt } of own) {
      const add = (feature: Feature, level: number) =>
        measured.push({ member, group, feature, level });
      add("confidence", Math.round(-Math.log(Math.max(doubt, LEAST_DOUBT)) * CONFIDENCE_STEPS));
      add("answer", names.indexOf(answer) % MOST_ANSWERS);
      // One member seldom changes a majority, so the others' agreement with it stays as it was.
      const isMajority = ([name, { length }]: [string, Vote[]]) =>
        2 * (length - Number(name === answer)) > votes.length - 1;
      const majority = byAnswer.find(isMajority);
      if (majority) add("agreement", Number(answer === majority[0]));
    }
  }
  return measured;
}

/** Upper bounds, since the lower ones may all be 0. */
function statedIn({ probabilities, upper, possibility }: UsableReport): number[] | undefined {
  return probabilities ?? upper ?? possibility;
}

type Vote = ReturnType<typeof voteOf>;

/** A tie goes to the first by name, so that the order of the candidates does not matter. */
function voteOf(report: UsableReport, candidates: readonly string[]) {
  const probabilities = statedIn(report)!;
  const top = largest(probabilities);
  const [answer] = candidates.filter((_, i) => !exceeds(top, probabilities[i]!)).sort();
  return { member: report.id, answer: answer!, doubt: 1 - top / sum(probabilities) };
}
