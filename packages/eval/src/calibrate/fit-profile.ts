import { fingerprint } from "@credalgraph/agents/offline";
import type { Pool, Profile } from "@credalgraph/core";
import { InputError, quote, seededRandom } from "@credalgraph/core/helpers";
import { DEFAULT_GATE } from "@credalgraph/core/internal";
import { counted } from "../format.ts";
import { type Example, type Examples, statedBy } from "./examples.ts";
import { fitCredalPool } from "./fit/credal-pool.ts";
import type { Observation } from "./fit/design.ts";
import { pricesOf } from "./prices.ts";

export const FEWEST_TO_FIT = 10;

export interface Fitted {
  /** Not yet certified. */
  profile: Profile;
  warnings: string[];
}

/** A profile that asks all its members at once, from these examples alone. */
export function fitProfile(run: Examples, maxMembers: number): Fitted {
  const { ids, observations, warnings } = observe(run);
  const prices = pricesOf(run);
  const limit = { maxMembers, prices: ids.map(prices.of) };
  const { members, pool } = fitCredalPool(observations, limit, seededRandom("refits"));
  const kept = members.map((index) => ids[index]!);
  return {
    profile: { version: 1, ...profileOf(run, kept, pool) },
    warnings: maxMembers < ids.length ? [...warnings, ...prices.warnings] : warnings,
  };
}

export function profileOf({ panel }: Examples, members: string[], pool: Pool) {
  return {
    members,
    fingerprint: panel ? fingerprint(panel, members) : null,
    gate: { ...DEFAULT_GATE },
    certificate: null,
    pool,
  };
}

/** The members that mostly reported, and the examples on which all of them did. */
export function observe({ examples, memberIds }: Examples) {
  const failures = (id: string) =>
    examples.filter(({ items }) => !statedBy(id, items[0]!.poll)).length;
  const ids = memberIds.filter((id) => failures(id) <= examples.length / 2);
  const observations = observationsOf(examples, ids).filter(({ target }) => target.includes(1));
  if (observations.length < FEWEST_TO_FIT) {
    const fix = "Label more questions, or run `batch` again to repeat the failed calls.";
    throw new InputError(
      "too-few-labels",
      `Fitting needs ${FEWEST_TO_FIT} distinct labelled questions on which every member reported, and has ${observations.length}. ${fix}`,
    );
  }
  const warnings = memberIds
    .filter((id) => !ids.includes(id))
    .map(
      (id) =>
        `${quote(id)} failed on ${failures(id)} of the ${counted(examples.length, "row")} to fit on, and is left out.`,
    );
  return {
    ids,
    observations,
    warnings,
    failureRate: (id: string) => failures(id) / examples.length,
  };
}

/** One for each item on which all these members reported. */
export function observationsOf(examples: readonly Example[], ids: string[]): Observation[] {
  return examples.flatMap((question) =>
    question.items.flatMap(({ poll, right }) => {
      const { candidates, noneOfThese } = poll;
      const stated = ids.map((id) => statedBy(id, poll)).filter((each) => each !== undefined);
      if (ids.length === 0 || stated.length < ids.length) return [];
      const target = candidates.map((candidate) => Number(candidate === right));
      return [{ question, candidates, noneOfThese, stated, target }];
    }),
  );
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
