// Which rows fit a profile, and which test it. Only their numbers decide that, never their labels.
// A group is never cut, and every number here counts it as one row.

import type { CertificateTerms } from "@credalgraph/core/internal";
import { inGroups } from "../risks/groups.ts";
import { fewestAccepted, ROOM } from "./certify/certify.ts";
import type { Example, Run } from "./examples.ts";
import { FEWEST_TO_FIT } from "./fit-profile.ts";

/** Beyond this many, labels fit a better pool than agreement does, and the test hardly misses them. */
const FEW_LABELS = 400;
/** Fewer unlabelled rows would place the thresholds too coarsely. More add nothing but time. */
export const UNLABELLED_TO_FIT = { fewest: 50, most: 1000 };

/** A pool has few parameters and is soon fitted, while every held-out row tightens the certificate. */
const SHARE_TO_FIT = { small: 1 / 3, large: 0.15 };
const ENOUGH_TO_FIT = 150;

/** Unless `fitsOnLabels`, the labels of `toFit` are not read, and nothing is known of its errors. */
export type Split = ReturnType<typeof splitRows>;

/** Whether to fit on unlabelled rows, so that every label goes to the test. */
function fitsOnUnlabelled(labels: number, spare: number, target: CertificateTerms): boolean {
  return spare >= UNLABELLED_TO_FIT.fewest && areFew(labels, target);
}

/** A reference's answers cost nobody's time, so they never count as few. */
function areFew(labels: number, target: CertificateTerms): boolean {
  if (target.reference !== undefined) return false;
  return labels <= FEW_LABELS || labels < labelsFor(ROOM * fewestAccepted(target));
}

/** The unlabelled rows to fit on, if there are enough and so few labels should all go to the test. */
export function spareToFit(run: Run, labels: number, target: CertificateTerms): Example[] {
  const spare = inGroups(run.spare);
  if (!fitsOnUnlabelled(labels, spare.length, target)) return [];
  return spare.slice(0, UNLABELLED_TO_FIT.most).flat();
}

export function splitRows(run: Run, target: CertificateTerms) {
  const { examples, method } = run;
  const labelled = inGroups(examples);
  const labels = labelled.length;
  const spare = spareToFit(run, labels, target);
  if (spare.length > 0) return { toFit: spare, toCertify: examples, fitsOnLabels: false };
  // A better pool is no use if too few rows are left for any test to pass.
  const fewest = fewestAccepted(target);
  const most =
    labels - fewest >= FEWEST_TO_FIT
      ? Math.max(FEWEST_TO_FIT, Math.floor(labels - ROOM * fewest))
      : labels;
  const usual = Math.min(rowsToFit(labels, shareToFit(run)), most);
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

/** How many labels there are, how many were held out, and about how many would leave more. */
export function countTrials(run: Run, { toCertify }: Split, target: CertificateTerms) {
  const spare = inGroups(run.spare).length;
  return {
    labels: inGroups(run.examples).length,
    heldOutRows: inGroups(toCertify).length,
    labelsFor: (rows: number) =>
      fitsOnUnlabelled(rows, spare, target) ? Math.ceil(rows) : labelsFor(rows, shareToFit(run)),
  };
}

/** A cascade also learns an order and when to stop. */
function shareToFit({ options }: Run): number {
  return options.cascade ? SHARE_TO_FIT.small : SHARE_TO_FIT.large;
}

/** How many of the labels to fit on, when the rest are to certify. */
export function rowsToFit(labels: number, share = SHARE_TO_FIT.large): number {
  const small = Math.min(ENOUGH_TO_FIT, labels * SHARE_TO_FIT.small);
  return Math.ceil(Math.max(FEWEST_TO_FIT, small, labels * share));
}

/** The inverse: about how many labels leave `heldOut` rows to certify on. */
export function labelsFor(heldOut: number, share = SHARE_TO_FIT.large): number {
  const small = Math.min(heldOut + ENOUGH_TO_FIT, heldOut / (1 - SHARE_TO_FIT.small));
  return Math.ceil(Math.max(heldOut + FEWEST_TO_FIT, small, heldOut / (1 - share)));
}
