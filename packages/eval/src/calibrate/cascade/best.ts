import type { Profile } from "@credalgraph/core";
import { sum } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { replayPoll } from "@credalgraph/core/internal";
import { risksOf } from "../../risks/risk.ts";
import { type Forecast, likelyThreshold } from "../certify/certify.ts";
import { forecastOn, gatedOnLowerAlone, withMinLower } from "../certify/certify-profile.ts";
import { pathsOf } from "../certify/paths.ts";
import { hasProposers } from "../shortlist.ts";
import type { Split } from "../split.ts";
import type { FittedCascade } from "./fit-cascade.ts";
import { MOST_TO_REPLAY, meanBill } from "./measure.ts";

/**
 * The cascade, unless one member alone looks set to answer more for no more money. The search
 * cannot see that, since it fits each stage to imitate the whole panel. Only the rows to fit on
 * choose, so that the test is still of one profile.
 */
export function withBestProfile(
  staged: FittedCascade,
  split: Split,
  target: CertificateTerms,
): FittedCascade & { forecasts?: Map<Profile, Forecast> } {
  const [, ...alone] = staged.rivals;
  if (!split.fitsOnLabels || alone.length === 0 || hasProposers(split.toFit)) return staged;
  // Limits by answer have no one threshold, so all are judged by the one that the cascade was fitted to.
  // A group is soon wrong if every answer counts, so there the strictest limit alone judges.
  const risks =
    target.groupBy && target.byAnswer
      ? [risksOf(target).sort((a, b) => a.maxError - b.maxError)[0]!]
      : risksOf({ ...target, byAnswer: undefined });
  const forecasts = new Map<Profile, Forecast>();
  const outlookOf = (profile: Profile) => {
    const open = gatedOnLowerAlone(profile, target.tolerance);
    const forecast = forecastOn(pathsOf(split.toFit, open), risks, split);
    if (!target.byAnswer) forecasts.set(profile, forecast);
    const minLower = likelyThreshold(forecast, target);
    const tally = forecast.fitted.findLast((each) => each.minLower >= minLower);
    const isHopeless = target.groupBy && tally && tally.errors > target.maxError * tally.accepted;
    const accepted = isHopeless ? 0 : (tally?.acceptedRows ?? 0);
    return { profile, accepted, gated: withMinLower(open, minLower) };
  };

  const own = outlookOf(staged.profile);
  const verdicts = split.toFit
    .slice(0, MOST_TO_REPLAY)
    .map((row) => replayPoll(row, { profile: own.gated }));
  const bill = meanBill(verdicts, staged.profile.members, staged.prices);
  const [best] = alone
    .filter(({ members }) => sum(members.map(staged.prices.of)) <= bill)
    .map(outlookOf)
    .sort((a, b) => b.accepted - a.accepted);
  if (!best || best.accepted <= own.accepted) return { ...staged, forecasts };
  const cascade = { stages: [{ members: best.profile.members, reach: 1 }] };
  return { ...staged, forecasts, profile: { ...best.profile, cascade } };
}
