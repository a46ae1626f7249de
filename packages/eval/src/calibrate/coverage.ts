import type { Profile } from "@credalgraph/core";
import { kindOf } from "@credalgraph/core/kinds";
import { exactPercent, percent } from "../format.ts";
import { type Risk, risksOf } from "../risks/risk.ts";
import { fitCascade } from "./cascade/fit-cascade.ts";
import { measureCascade } from "./cascade/measure.ts";
import { gatedOnLowerAlone, withMinLower } from "./certify/certify-profile.ts";
import { pathsOf } from "./certify/paths.ts";
import { type Tally, talliesAt, thresholdsOf } from "./certify/thresholds.ts";
import type { Run } from "./examples.ts";
import { rounded } from "./fit/design.ts";
import { type Fitted, fitProfile } from "./fit-profile.ts";
import { UNLABELLED_TO_FIT } from "./split.ts";

/** Enough to place a threshold to about a point of coverage. */
const MOST_ROWS = 3000;
/** Further than this from the share that was asked for, the user is told why. */
const NEAR_ENOUGH = 0.05;

/** A gate that accepts about this share of the questions, surest first. It reads no label. */
export function fitToCoverage(run: Run, coverage: number): Fitted {
  const rows = run.examples.slice(0, MOST_ROWS);
  const fitting = { ...run, examples: rows.slice(0, UNLABELLED_TO_FIT.most), fitsOnLabels: false };
  const staged = run.options.cascade && fitCascade(fitting, { coverage });
  const fitted = staged || fitProfile(fitting);

  // A person must see a document if any of it is unsure, unless a failing item settles it.
  const { filter } = kindOf(rows[0]!);
  const risk: Risk = {
    ...risksOf({ maxError: 1 })[0]!,
    counts: ({ whole, items }) => whole || items.some(({ answer }) => answer === filter?.fails),
  };
  const nearest = (profile: Profile) => {
    const open = gatedOnLowerAlone(profile, run.options.tolerance);
    const paths = pathsOf(rows, open);
    const miss = ({ accepted }: Tally) => Math.abs(accepted / rows.length - coverage);
    const tallies = talliesAt(thresholdsOf(paths, [risk]), paths, risk);
    const { minLower = 1, accepted = 0 } = tallies.sort((a, b) => miss(a) - miss(b))[0] ?? {};
    const share = accepted / rows.length;
    return { profile: { ...withMinLower(open, minLower), coverage: rounded(share) }, share };
  };
  const gated = nearest(fitted.profile);
  const { profile } = staged ? measureCascade(gated, staged, rows, nearest) : gated;

  const missed = `The gate accepts ${percent(gated.share)} of the run, which is the nearest that it can come to ${exactPercent(coverage)}. Questions with the same reports stand or fall together, and none is accepted where a member failed, the lead is tied or none-of-these leads.`;
  const isFar = Math.abs(gated.share - coverage) > NEAR_ENOUGH;
  return { profile, warnings: [...fitted.warnings, ...(isFar ? [missed] : [])] };
}
