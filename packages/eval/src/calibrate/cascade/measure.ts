import type { CostComparison, Poll, Profile, Report } from "@credalgraph/core";
import { mean, quote, sum } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import type { Example } from "../examples.ts";
import { rounded } from "../fit/design.ts";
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
  { profile, share }: { profile: Profile; share: number },
  { prices, rivals }: FittedCascade,
  examples: readonly Example[],
  /** Sets a rival's threshold as the cascade's was, and gives the share that it then accepts. */
  setThreshold: (rival: Profile) => { share: number },
) {
  const rows = examples.slice(0, MOST_TO_REPLAY);
  const verdicts = rows.map((row) => replayPoll(row, { profile, onLapse: "warn" }));
  const reach = (member: string) => {
    const asks = ({ members }: Poll) => members.some((each) => each.id === member && isAsked(each));
    return rounded(verdicts.filter(asks).length / rows.length);
  };
  const { stages, reference } = profile.cascade!;
  const cascade = {
    stages: stages.map((stage) => ({ ...stage, reach: reach(stage.members[0]!) })),
    ...(reference && { reference: { ...reference, reach: reach(reference.member) } }),
  };

  // A reference also answers after a failure, for which the tally gives no credit.
  const answered = mean(verdicts.map(({ status }) => Number(status === "accept")));
  const coverage = rounded(reference ? answered : share);
  const cost = meanBill(verdicts, profile.members, prices);
  const options: CostComparison["options"] = [{ kind: "cascade", name: "cascade", coverage, cost }];
  const compare = (kind: "panel" | "member", members: string[], coverage: number) => {
    const name = kind === "member" ? members.join(" + ") : kind;
    options.push({
      kind,
      name,
      coverage: rounded(coverage),
      cost: meanBill(rows, members, prices),
    });
  };
  for (const [i, rival] of rivals.entries()) {
    // Beside a shortlist's embedders, one more member may make the whole panel.
    if (i > 0 && rival.members.length === rivals[0]!.members.length) continue;
    compare(i === 0 ? "panel" : "member", rival.members, setThreshold(rival).share);
  }
  if (reference) compare("member", [reference.member], 1);

  const futile = `This cascade costs no less than asking ${quote(reference?.member)} alone. Add cheaper members or more rows, or allow more disagreement.`;
  return {
    profile: { ...profile, cascade, comparison: { unit: prices.unit, options } },
    warnings: reference && cost >= options[1]!.cost ? [futile] : [],
  };
}

export function meanBill(polls: readonly Poll[], members: string[], prices: Prices): number {
  const paid = (report: Report) =>
    isAsked(report) && members.includes(report.id) ? prices.paidFor(report) : 0;
  return Number(mean(polls.map((poll) => sum(poll.members.map(paid)))).toPrecision(4));
}
