import type { Profile } from "@credalgraph/core";
import { kindOf } from "@credalgraph/core/kinds";
import { exactPercent, percent } from "../format.ts";
import { type Risk, risksOf } from "../risks/risk.ts";
import { fitCascade } from "./cascade/fit-cascade.ts";
import { measureCascade } from "./cascade/measure.ts";
import { gatedOnLowerAlone, withMinLower } from "./certify/certify-profile.ts";
import { pathsOf } from "./certify/paths.ts";
import type { Tally } from "./certify/thresholds.ts";
import { talliesAt, thresholdsOf } from "./certify/thresholds.ts";
import type { Examples } from "./examples.ts";
import { rounded } from "./fit/design.ts";
import type { Fitted } from "./fit-profile.ts";
import { fitProfile } from "./fit-profile.ts";
import type { ResolvedOptions } from "./options.ts";
import { UNLABELLED_TO_FIT } from "./split.ts";

/** Enough to place a threshold to about a point of coverage. */
const MOST_ROWS = 3000;
/** Further than this from the share that was asked for, the user is told why. */
const NEAR_ENOUGH = 0.05;

/** A gate that accepts about this share of the questions, surest first. It reads no label. */
export function fitToCoverage(
  run: Examples,
  coverage: number,
  { maxMembers, cascade, tolerance }: ResolvedOptions,
): Fitted {
  const rows = run.examples.slice(0, MOST_ROWS);
  const fitting = { ...run, examples: rows.slice(0, UNLABELLED_TO_FIT.most), fitsOnLabels: false };
  const staged = cascade && fitCascade(fitting, { ...cascade, tolerance, aim: { coverage } });
  const fitted = staged ?? fitProfile(fitting, maxMembers);

  // A person must see a document if any of it is unsure, unless a failing item settles it.
  const { filter } = kindOf(rows[0]!);
  const risk: Risk = {
    ...risksOf({ maxError: 1 })[0]!,
    counts: ({ whole, items }) => whole || items.some(({ answer }) => answer === filter?.fails),
  };
  const nearest = (profile: Profile) => {
    const paths = pathsOf(rows, gatedOnLowerAlone(profile, tolerance));
    const miss = ({ accepted }: Tally) => Math.abs(accepted / rows.length - coverage);
    const [tally] = talliesAt(thresholdsOf(paths, [risk]), paths, risk).sort(
      (a, b) => miss(a) - miss(b),
    );
    return { minLower: tally?.minLower ?? 1, share: (tally?.accepted ?? 0) / rows.length };
  };
  const { minLower, share } = nearest(fitted.profile);
  const gated = withMinLower(gatedOnLowerAlone(fitted.profile, tolerance), minLower);
  const profile = { ...gated, coverage: rounded(share) };
  const measured =
    staged &&
    measureCascade(profile, staged, rows, (each) =>
      each === profile ? share : nearest(each).share,
    );

  const missed = `The gate accepts ${percent(share)} of the run, which is the nearest that it can come to ${exactPercent(coverage)}. Questions with the same reports stand or fall together, and none is accepted where a member failed, the lead is tied or none-of-these leads.`;
  return {
    profile: measured?.profile ?? profile,
    warnings: [...fitted.warnings, ...(Math.abs(share - coverage) > NEAR_ENOUGH ? [missed] : [])],
  };
}
