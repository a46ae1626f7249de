import type { CostComparison, Poll, Profile, Report } from "@credalgraph/core";
import { mean, quote, replayPoll, sum } from "@credalgraph/core/internal";
import type { Target } from "../certify/certify.ts";
import { certifyProfile, type Split } from "../certify/certify-profile.ts";
import { rounded } from "../fit/design.ts";
import type { Fitted } from "../fit-profile.ts";
import type { FittedCascade } from "./fit-cascade.ts";

const isAsked = ({ status }: Report) => status !== "skipped";

/**
 * Notes in a certified cascade how far the held-out questions got and what they cost, beside its
 * rivals. None of that bears on a verdict.
 */
export function measureCascade(
  profile: Profile,
  { prices, rivals }: FittedCascade,
  split: Split,
  target: Target,
): Fitted {
  const rows = split.toCertify;
  const verdicts = rows.map((row) => replayPoll(row, { profile }));
  const reach = (member: string) => {
    const asks = ({ members }: Poll) => members.some((each) => each.id === member && isAsked(each));
    return rounded(verdicts.filter(asks).length / rows.length);
  };
  const bill = (polls: readonly Poll[], members: readonly string[]) => {
    const paid = (report: Report) =>
      isAsked(report) && members.includes(report.id) ? prices.paidFor(report) : 0;
    return Number(mean(polls.map((poll) => sum(poll.members.map(paid)))).toPrecision(4));
  };

  const { stages, reference } = profile.cascade!;
  const coverage = rounded(mean(verdicts.map(({ status }) => Number(status === "accept"))));
  const cost = bill(verdicts, profile.members);
  const options: CostComparison["options"] = [{ kind: "cascade", name: "cascade", coverage, cost }];
  for (const { kind, profile: rival } of rivals) {
    const accepted = certifyProfile(rival, split, target).certified?.tally.accepted ?? 0;
    const name = kind === "member" ? rival.members[0]! : kind;
    options.push({
      kind,
      name,
      coverage: rounded(accepted / rows.length),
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
