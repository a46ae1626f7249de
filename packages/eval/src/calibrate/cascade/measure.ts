import type { CostComparison, Poll, Profile, Report } from "@credalgraph/core";
import { mean, quote, sum } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import type { Example } from "../examples.ts";
import { rounded } from "../fit/design.ts";
import type { Fitted } from "../fit-profile.ts";
import type { Prices } from "../prices.ts";
import type { FittedCascade } from "./fit-cascade.ts";

/** Enough for an estimate of cost to a few per cent, and a replay is slow. */
export const MOST_TO_REPLAY = 500;

const isAsked = ({ status }: Report) => status !== "skipped";

/**
 * Notes in a certified cascade how far the held-out questions got and what they cost, beside its
 * rivals. None of that bears on a verdict.
 */
export function measureCascade(
  profile: Profile,
  { prices, rivals }: FittedCascade,
  examples: readonly Example[],
  /** The share of the examples that a profile accepts, once its threshold is set as the cascade's was. */
  coverageOf: (profile: Profile) => number,
): Fitted {
  const rows = examples.slice(0, MOST_TO_REPLAY);
  const verdicts = rows.map((row) => replayPoll(row, { profile, onLapse: "warn" }));
  const reach = (member: string) => {
    const asks = ({ members }: Poll) => members.some((each) => each.id === member && isAsked(each));
    return rounded(verdicts.filter(asks).length / rows.length);
  };
  const bill = (polls: readonly Poll[], members: readonly string[]) =>
    meanBill(polls, members, prices);

  const { stages, reference } = profile.cascade!;
  // A reference also answers after a failure, for which the tally gives no credit.
  const answered = mean(verdicts.map(({ status }) => Number(status === "accept")));
  const coverage = rounded(reference ? answered : coverageOf(profile));
  const cost = bill(verdicts, profile.members);
  const options: CostComparison["options"] = [{ kind: "cascade", name: "cascade", coverage, cost }];
  for (const { kind, profile: rival } of rivals) {
    // Beside a shortlist's embedders, one more member may make the whole panel.
    if (kind === "member" && rival.members.length === rivals[0]!.profile.members.length) continue;
    const name = kind === "member" ? rival.members.join(" + ") : kind;
    options.push({
      kind,
      name,
      coverage: rounded(coverageOf(rival)),
      cost: bill(rows, rival.members),
    });
  }
  if (reference) {
    options.push({
      kind: "member",
      name: reference.member,
      coverage: 1,
      cost: bill(rows, [reference.member]),
    });
  }

  const cascade = {
    stages: stages.map((stage) => ({ ...stage, reach: reach(stage.members[0]!) })),
    ...(reference && { reference: { ...reference, reach: reach(reference.member) } }),
  };
  const isFutile = reference && cost >= options[1]!.cost;
  return {
    profile: { ...profile, cascade, comparison: { unit: prices.unit, options } },
    warnings: isFutile
      ? [
          `This cascade costs no less than asking ${quote(reference.member)} alone. Add cheaper members or more rows, or allow more disagreement.`,
        ]
      : [],
  };
}

export function meanBill(
  polls: readonly Poll[],
  members: readonly string[],
  prices: Prices,
): number {
  const paid = (report: Report) =>
    isAsked(report) && members.includes(report.id) ? prices.paidFor(report) : 0;
  return Number(mean(polls.map((poll) => sum(poll.members.map(paid)))).toPrecision(4));
}
