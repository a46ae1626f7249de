import { fingerprint } from "@credalgraph/agents/offline";
import type { Profile } from "@credalgraph/core";
import {
  DEFAULT_GATE,
  InputError,
  isUsable,
  quote,
  seededRandom,
} from "@credalgraph/core/internal";
import { counted } from "../format.ts";
import type { Example, Examples } from "./examples.ts";
import { fitCredalPool } from "./fit/credal-pool.ts";

export const FEWEST_TO_FIT = 10;

/** An uncertified profile from these examples alone. */
export function fitProfile(
  { examples, memberIds, panel }: Examples,
  maxMembers: number,
): { profile: Profile; warnings: string[] } {
  const failures = (id: string) => examples.filter((example) => !statedBy(id, example)).length;
  const ids = memberIds.filter((id) => failures(id) <= examples.length / 2);
  const observations = examples.flatMap((example) => {
    const { candidates, right } = example;
    const stated = ids.map((id) => statedBy(id, example)).filter((each) => each !== undefined);
    const isWhole = ids.length > 0 && stated.length === ids.length && right !== null;
    return isWhole ? [{ candidates, stated, truth: candidates.indexOf(right) }] : [];
  });
  if (observations.length < FEWEST_TO_FIT) {
    const fix = "Label more questions, or run `batch` again to repeat the failed calls.";
    throw new InputError(
      "too-few-labels",
      `Fitting needs ${FEWEST_TO_FIT} distinct labelled questions on which every member reported, and has ${observations.length}. ${fix}`,
    );
  }
  const fitted = fitCredalPool(observations, { maxMembers, random: seededRandom("refits") });
  const members = fitted.members.map((index) => ids[index]!);
  const profile: Profile = {
    version: 1,
    members,
    fingerprint: panel ? fingerprint(panel, members) : null,
    gate: { ...DEFAULT_GATE },
    certificate: null,
    pool: fitted.pool,
  };
  const warnings = memberIds
    .filter((id) => !ids.includes(id))
    .map(
      (id) =>
        `${quote(id)} failed on ${failures(id)} of the ${counted(examples.length, "row")} to fit on, and is left out.`,
    );
  return { profile, warnings };
}

function statedBy(id: string, { members }: Example): number[] | undefined {
  const report = members.find((each) => each.id === id);
  return report && isUsable(report) ? report.probabilities : undefined;
}

// A pool has few parameters and is soon fitted, while every held-out row tightens the certificate.
const SMALL_RUN_SHARE = 1 / 3;
const ENOUGH_TO_FIT = 150;
const LARGE_RUN_SHARE = 0.15;

/** How many of the labels to fit on, when the rest are to certify. */
export function rowsToFit(labels: number): number {
  const small = Math.min(ENOUGH_TO_FIT, labels * SMALL_RUN_SHARE);
  return Math.ceil(Math.max(FEWEST_TO_FIT, small, labels * LARGE_RUN_SHARE));
}

/** The inverse: about how many labels leave `heldOut` rows to certify on. */
export function labelsFor(heldOut: number): number {
  const small = Math.min(heldOut + ENOUGH_TO_FIT, heldOut / (1 - SMALL_RUN_SHARE));
  return Math.ceil(Math.max(heldOut + FEWEST_TO_FIT, small, heldOut / (1 - LARGE_RUN_SHARE)));
}
