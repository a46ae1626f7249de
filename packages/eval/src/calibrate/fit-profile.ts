import { fingerprint } from "@credalgraph/agents/offline";
import type { Pool, Profile } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/helpers";
import { DEFAULT_GATE } from "@credalgraph/core/internal";
import { counted } from "../format.ts";
import { type Example, type Run, statedBy } from "./examples.ts";
import { withAgreedTargets } from "./fit/agreement.ts";
import { fitAgreementPool, fitCredalPool } from "./fit/credal-pool.ts";
import { FLOOR, type Observation } from "./fit/design.ts";
import { warnOfUnbiased } from "./fit/terms.ts";
import { pricesOf } from "./prices.ts";
import { findShortlisters } from "./shortlist.ts";
import type { Split } from "./split.ts";

export const FEWEST_TO_FIT = 10;

export interface Fitted {
  /** Not yet certified. */
  profile: Profile;
  warnings: string[];
}

/** The rows to fit on. Without labels, the members' agreement stands in for them. */
export type Fitting = Run & Pick<Split, "fitsOnLabels">;

/** A profile that asks all its members at once, from these examples alone. */
export function fitProfile(run: Fitting): Fitted {
  const { method, memberIds, fitsOnLabels } = run;
  const { maxMembers } = run.options;
  if (method) {
    const profile = profileOf(run, memberIds, { floor: FLOOR, refits: [] });
    return { profile: { version: 2, ...profile, method }, warnings: [] };
  }
  const { ids, observations, warnings } = observe(run);
  const prices = pricesOf(run);
  const required = findShortlisters(run, ids, maxMembers);
  const fitPool = fitsOnLabels ? fitCredalPool : fitAgreementPool;
  const { members, pool } = fitPool(observations, { maxMembers, required, priceOf: prices.of });
  return {
    profile: { version: fitsOnLabels ? 1 : 2, ...profileOf(run, members, pool) },
    warnings: maxMembers < ids.length ? [...warnings, ...prices.warnings] : warnings,
  };
}

export function profileOf({ panel, fitsOnLabels, method }: Fitting, members: string[], pool: Pool) {
  return {
    members,
    fingerprint: panel ? fingerprint(panel, members) : null,
    gate: { ...DEFAULT_GATE },
    certificate: null,
    pool,
    ...(!fitsOnLabels && !method && { uncalibrated: true as const }),
  };
}

/** The members that mostly reported, and the examples on which all of them did. */
export function observe({ examples, memberIds, fitsOnLabels }: Fitting) {
  const countFailures = (id: string) =>
    examples.filter(({ items }) => !statedBy(id, items[0]!.poll)).length;
  const failures = new Map(memberIds.map((id) => [id, countFailures(id)]));
  const ids = memberIds.filter((id) => failures.get(id)! <= examples.length / 2);
  const observations = observationsOf(examples, ids).filter(
    ({ target }) => !fitsOnLabels || target.includes(1),
  );
  if (observations.length < FEWEST_TO_FIT) {
    const fix = `${fitsOnLabels ? "Label" : "Record"} more questions, or run \`batch\` again to repeat the failed calls.`;
    throw new InputError(
      "too-few-labels",
      `Fitting needs ${FEWEST_TO_FIT} distinct ${fitsOnLabels ? "labelled " : ""}questions on which every member reported, and has ${observations.length}. ${fix}`,
    );
  }
  const warnings = memberIds
    .filter((id) => !ids.includes(id))
    .map(
      (id) =>
        `${quote(id)} failed on ${failures.get(id)} of the ${counted(examples.length, "row")} to fit on, and is left out.`,
    );
  return {
    ids,
    observations: fitsOnLabels ? observations : withAgreedTargets(observations),
    warnings: [...warnings, ...(fitsOnLabels ? warnOfUnbiased(observations) : [])],
    failureRate: (id: string) => failures.get(id)! / examples.length,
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
      return [{ question, candidates, noneOfThese, ids, stated, target }];
    }),
  );
}
