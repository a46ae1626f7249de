// Which rows fit a profile, and which test it. Only their numbers decide that, never their labels.
// A group is never cut, and every number here counts it as one row.

import type { CertificateTerms } from "@credalgraph/core/internal";
import { inGroups } from "../risks/groups.ts";
import { fewestAccepted, ROOM } from "./certify/certify.ts";
import type { Example, Examples } from "./examples.ts";
import { FEWEST_TO_FIT } from "./fit-profile.ts";

/** Beyond this many, labels fit a better pool than agreement does, and the test hardly misses them. */
const FEW_LABELS = 400;
/** Fewer unlabelled rows would place the thresholds too coarsely. More add nothing but time. */
export const UNLABELLED_TO_FIT = { fewest: 50, most: 1000 };

export interface Split {
  toFit: Example[];
  toCertify: Example[];
  /** Whether the labels of `toFit` may be read. If not, nothing is known of its errors. */
  fitsOnLabels: boolean;
}

/** Whether to fit on unlabelled rows, so that every label goes to the test. */
export function fitsOnUnlabelled(
  labels: number,
  unlabelled: number,
  target: CertificateTerms,
): boolean {
  return unlabelled >= UNLABELLED_TO_FIT.fewest && areFew(labels, target);
}

/** A reference's answers cost nobody's time, so they never count as few. */
function areFew(labels: number, target: CertificateTerms): boolean {
  if (target.reference !== undefined) return false;
  return labels <= FEW_LABELS || labels < labelsFor(ROOM * fewestAccepted(target));
}

export function splitRows(
  { examples, spare, method }: Examples,
  target: CertificateTerms,
  share: number,
): Split {
  const [labelled, unlabelled] = [inGroups(examples), inGroups(spare)];
  const labels = labelled.length;
  if (fitsOnUnlabelled(labels, unlabelled.length, target)) {
    return {
      toFit: unlabelled.slice(0, UNLABELLED_TO_FIT.most).flat(),
      toCertify: examples,
      fitsOnLabels: false,
    };
  }
  // A better pool is no use if too few rows are left for any test to pass.
  const fewest = fewestAccepted(target);
  const most =
    labels - fewest >= FEWEST_TO_FIT
      ? Math.max(FEWEST_TO_FIT, Math.floor(labels - ROOM * fewest))
      : labels;
  const usual = Math.min(rowsToFit(labels, share), most);
  // A handful of long groups has rows enough to fit by agreement, which leaves more groups to test.
  const handful = Math.max(FEWEST_TO_FIT, Math.ceil((ENOUGH_TO_FIT * labels) / examples.length));
  const byAgreement = handful < usual && areFew(labels, target);
  const cut = byAgreement ? handful : usual;
  // Skips are divided like any row, so that the held-out rows hold their fair share.
  const toFit = labelled
    .slice(0, cut)
    .flat()
    .filter(({ isSkip }) => !isSkip);
  return { toFit, toCertify: labelled.slice(cut).flat(), fitsOnLabels: !method && !byAgreement };
}

/** About how many labels would leave so many rows to test, beside so many unlabelled ones. */
export function labelsToTest(
  rows: number,
  unlabelled: number,
  target: CertificateTerms,
  share: number,
): number {
  return fitsOnUnlabelled(rows, unlabelled, target) ? Math.ceil(rows) : labelsFor(rows, share);
}

// A pool has few parameters and is soon fitted, while every held-out row tightens the certificate.
const SMALL_RUN_SHARE = 1 / 3;

const ENOUGH_TO_FIT = 150;

/** A cascade also learns an order and when to stop. */
export const LARGE_RUN_SHARE = { plain: 0.15, cascade: SMALL_RUN_SHARE };

/** How many of the labels to fit on, when the rest are to certify. */
export function rowsToFit(labels: number, share = LARGE_RUN_SHARE.plain): number {
  const small = Math.min(ENOUGH_TO_FIT, labels * SMALL_RUN_SHARE);
  return Math.ceil(Math.max(FEWEST_TO_FIT, small, labels * share));
}

/** The inverse: about how many labels leave `heldOut` rows to certify on. */
export function labelsFor(heldOut: number, share = LARGE_RUN_SHARE.plain): number {
  const small = Math.min(heldOut + ENOUGH_TO_FIT, heldOut / (1 - SMALL_RUN_SHARE));
  return Math.ceil(Math.max(heldOut + FEWEST_TO_FIT, small, heldOut / (1 - share)));
}
