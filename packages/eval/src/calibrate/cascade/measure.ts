import type { CostComparison, Poll, Profile, Report } from "@credalgraph/core";
import { mean, quote, sum } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { replayPoll } from "@credalgraph/core/internal";
import { certifyProfile, type Split } from "../certify/certify-profile.ts";
import type { Tally } from "../certify/thresholds.ts";
import type { Example } from "../examples.ts";
import { rounded } from "../fit/design.ts";
import type { Fitted } from "../fit-profile.ts";
import type { FittedCascade } from "./fit-cascade.ts";

/** Enough for an estimate of cost to a few per cent, and a replay is slow. */
const MOST_TO_REPLAY = 500;

const isAsked = ({ status }: Report) => status !== "skipped";

/**
 * Notes in a certified cascade how far the held-out questions got and what they cost, beside its
 * rivals. None of that bears on a verdict.
 */
export function measureCascade(
  { profile, tally }: { profile: Profile; tally: Pick<Tally, "accepted"> },
  { prices, rivals }: FittedCascade,
  split: Split,
  target: CertificateTerms,
): Fitted {
  const heldOut = split.toCertify.length;
  const rows = split.toCertify.slice(0, MOST_TO_REPLAY);
  const verdicts = rows.map((row) => replayPoll(row, { profile, onLapse: "warn" }));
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
  // A reference also answers after a failure, for which the tally gives no credit.
  const answered = mean(verdicts.map(({ status }) => Number(status === "accept")));
  const coverage = rounded(reference ? answered : tally.accepted / heldOut);
  const cost = bill(verdicts, profile.members);
  const options: CostComparison["options"] = [{ kind: "cascade", name: "cascade", coverage, cost }];
  for (const { kind, profile: rival } of rivals) {
    const own = { toFit: heardBy(rival, split.toFit), toCertify: heardBy(rival, split.toCertify) };
    const accepted = certifyProfile(rival, own, target).certified?.tally.accepted ?? 0;
    const name = kind === "member" ? rival.members[0]! : kind;
    options.push({
      kind,
      name,
      coverage: rounded(accepted / heldOut),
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

function heardBy({ members }: Profile, examples: readonly Example[]): Example[] {
  return examples.map((example) => ({
    ...example,
    members: example.members.filter(({ id }) => members.includes(id)),
  }));
}
