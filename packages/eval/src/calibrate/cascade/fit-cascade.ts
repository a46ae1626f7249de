import type { Cascade, Pool, Profile } from "@credalgraph/core";
import { cached, cannotCalibrate, quote, sum } from "@credalgraph/core/helpers";
import { rounded } from "../fit/design.ts";
import { type Fitting, observationsOf, observe, profileOf } from "../fit-profile.ts";
import { pricesOf } from "../prices.ts";
import { findShortlisters, hasProposers } from "../shortlist.ts";
import { chooseOrder, type Order } from "./order.ts";
import { type Pools, poolsOf } from "./pools.ts";
import type { Aim, Cases, Margins } from "./stopping.ts";
import { casesFor, fitMargins, NEVER, stakesOf } from "./stopping.ts";

/** The default cost of abstaining: a point of coverage is worth 10% of the whole panel's bill. */
const BILLS_FOR_AN_ABSTENTION = 10;
/** Of the bill. Even a free member takes time, and may fail. */
const NEGLIGIBLE_SHARE = 1e-3;
const EVERYONE_PROPOSES =
  "The run is open-ended, so every member still proposes answers. The cascade saves only the calls that rate them, and so less than its figures say.";

/** `rivals` are the whole panel and each member alone, to set beside it. None with a reference. */
export type FittedCascade = ReturnType<typeof fitCascade>;

/** Learns whom to ask, in what order and when to stop, from these examples alone. */
export function fitCascade(run: Fitting, aim: Aim) {
  const { reference, tolerance } = run.options;
  const references = reference === undefined ? [] : [reference];
  const others = run.memberIds.filter((id) => id !== reference);
  if (others.length === 0) {
    throw cannotCalibrate(`The run has no member but ${quote(reference)}. Add a cheaper one.`);
  }
  const { ids, observations, warnings, failureRate } = observe({ ...run, memberIds: others });
  const pools = poolsOf(observations, observationsOf(run.spare, ids), tolerance);
  const prices = pricesOf(run);
  const bill = reference === undefined ? sum(ids.map(prices.of)) : prices.of(reference);
  // To the stages, handing a question to the reference is abstaining, at that member's price.
  const { abstainCost = bill * (reference === undefined ? BILLS_FOR_AN_ABSTENTION : 1) } =
    run.options;
  const stakes = stakesOf(pools.chances, aim, abstainCost);
  // A member that fails costs the question.
  const charge = (id: string) =>
    prices.of(id) + NEGLIGIBLE_SHARE * bill + failureRate(id) * abstainCost;

  const known = new Map<string, Cases>();
  const stopping = (order: Order) =>
    fitMargins(
      order.map((stage, i) => {
        const members = askedBy(order, i).sort();
        const key = JSON.stringify(members);
        const cases = cached(known, key, () => casesFor(pools.imitating(members).leads, stakes));
        return { cases, price: sum(stage.map(charge)) };
      }),
    );
  // Without a proposer the candidates would not be those that were certified, but it need not rate them.
  const proposers = hasProposers(run.examples) ? run.memberIds : [];
  const maxMembers = run.options.maxMembers - references.length;
  const first = proposers.length > 0 ? [] : findShortlisters(run, ids, maxMembers);
  const order = chooseOrder(ids, (each) => stopping(each).loss, {
    first,
    maxMembers,
    maxStages: run.options.maxStages - references.length,
    leastSaving: NEGLIGIBLE_SHARE * Math.min(bill, abstainCost),
  });

  const asking = (members: string[], { pool }: { pool: Pool }): Profile => {
    return { version: 2, ...profileOf(run, members, pool) };
  };
  const members = [...new Set([...order.flat(), ...references, ...proposers])];
  const cascade = {
    stages: stagesOf(order, stopping(order).margins, pools),
    ...(reference !== undefined && { reference: { member: reference, reach: 1, minLower: 1 } }),
  };
  // A rival may take the cascade's place, so it too needs all of a shortlist's embedders.
  const alone = ids.filter((id) => !first.includes(id)).map((id) => [...first, id]);
  if (first.length > 0) alone.unshift(first);
  const rivals = reference === undefined ? [ids, ...alone] : [];
  warnings.push(...prices.warnings, ...(proposers.length > 0 ? [EVERYONE_PROPOSES] : []));
  return {
    profile: { ...asking(members, pools.imitating(order.flat())), cascade } as Profile,
    prices,
    rivals: rivals.map((each) => asking(each, pools.alone(each))),
    warnings,
  };
}

function askedBy(order: Order, stage: number): string[] {
  return order.slice(0, stage + 1).flat();
}

/** A stage that never stops is asked together with the next, which costs the same and is sooner. */
function stagesOf(order: Order, margins: Margins[], pools: Pools): Cascade["stages"] {
  const stages: Cascade["stages"] = [];
  const members: string[] = [];
  for (const [i, { down, up }] of margins.entries()) {
    members.push(...order[i]!);
    if (down === NEVER && up === NEVER) continue;
    const fitted = pools.imitating(askedBy(order, i)).pool;
    const pool = { ...fitted, margins: { down: rounded(down), up: rounded(up) } };
    stages.push({ members: members.splice(0), reach: 1, pool });
  }
  return [...stages, { members: [...members, ...order.at(-1)!], reach: 1 }];
}
