import type { Cascade, Profile } from "@credalgraph/core";
import { quote, sum } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { cannotCalibrate } from "../examples.ts";
import { rounded } from "../fit/design.ts";
import type { Fitting } from "../fit-profile.ts";
import { type Fitted, observationsOf, observe, profileOf } from "../fit-profile.ts";
import type { CascadeOptions } from "../options.ts";
import { type Prices, pricesOf } from "../prices.ts";
import { findShortlisters } from "../shortlist.ts";
import { chooseOrder, type Order } from "./order.ts";
import { Pools } from "./pools.ts";
import {
  type Cases,
  casesFor,
  fitMargins,
  type Margins,
  NEVER,
  stakesForShare,
  stakesOf,
} from "./stopping.ts";

/** The default cost of abstaining: a point of coverage is worth 10% of the whole panel's bill. */
const BILLS_FOR_AN_ABSTENTION = 10;
/** Of the bill. Even a free member takes time, and may fail. */
const NEGLIGIBLE_SHARE = 1e-3;

export interface FittedCascade extends Fitted {
  prices: Prices;
  /** The whole panel and each member alone, to set beside it. None if it has a reference. */
  rivals: { kind: "panel" | "member"; profile: Profile }[];
}

/** What the threshold will be set by, once the cascade is fitted. */
type Aim = { target: CertificateTerms; heldOutRows: number } | { coverage: number };

/** Learns whom to ask, in what order and when to stop, from these examples alone. */
export function fitCascade(
  run: Fitting,
  options: CascadeOptions & Pick<CertificateTerms, "reference" | "tolerance"> & { aim: Aim },
): FittedCascade {
  const { reference, tolerance, aim } = options;
  const others = run.memberIds.filter((id) => id !== reference);
  if (others.length === 0) {
    throw cannotCalibrate(`The run has no member but ${quote(reference)}. Add a cheaper one.`);
  }
  const { ids, observations, warnings, failureRate } = observe({ ...run, memberIds: others });
  const pools = new Pools(ids, observations, observationsOf(run.spare, ids), tolerance);
  const prices = pricesOf(run, reference);
  const bill = reference === undefined ? sum(ids.map(prices.of)) : prices.of(reference);
  // To the stages, handing a question to the reference is abstaining, at that member's price.
  const abstainCost =
    options.abstainCost ?? bill * (reference === undefined ? BILLS_FOR_AN_ABSTENTION : 1);
  const stakes =
    "coverage" in aim
      ? stakesForShare(pools.chances, aim.coverage, abstainCost)
      : stakesOf(pools.chances, { ...aim, abstainCost });
  // A member that fails costs the question.
  const charges = ids.map(
    (id) => prices.of(id) + NEGLIGIBLE_SHARE * bill + failureRate(id) * abstainCost,
  );

  const known = new Map<string, Cases>();
  const stopping = (order: Order) =>
    fitMargins(
      order.map((stage, i) => {
        const members = askedBy(order, i).sort((a, b) => a - b);
        const cases = known.get(`${members}`) ?? casesFor(pools.imitating(members).leads, stakes);
        known.set(`${members}`, cases);
        return { cases, price: sum(stage.map((member) => charges[member]!)) };
      }),
    );
  const taken = Number(reference !== undefined);
  // Without a proposer the candidates would not be those that were certified, but it need not rate them.
  const proposers = run.examples.some((example) => kindOf(example).isProposed) ? run.memberIds : [];
  const first = proposers.length > 0 ? [] : findShortlisters(run, ids, options.maxMembers - taken);
  const order = chooseOrder([...ids.keys()], (each) => stopping(each).loss, {
    first,
    maxMembers: options.maxMembers - taken,
    maxStages: options.maxStages - taken,
    leastSaving: NEGLIGIBLE_SHARE * Math.min(bill, abstainCost),
  });

  const stages = stagesOf(order, stopping(order).margins, ids, pools);
  const asked = [
    ...stages.flatMap(({ members }) => members),
    ...(reference === undefined ? [] : [reference]),
  ];
  const profile: Profile = {
    version: 2,
    ...profileOf(run, [...new Set([...asked, ...proposers])], pools.imitating(order.flat()).pool),
    cascade: {
      stages,
      ...(reference !== undefined && { reference: { member: reference, reach: 1, minLower: 1 } }),
    },
  };
  // A rival may take the cascade's place, so it too needs all of a shortlist's embedders.
  const alone = [...ids.keys()].filter((i) => !first.includes(i)).map((i) => [...first, i]);
  if (first.length > 0) alone.unshift(first);
  const rival = (kind: "panel" | "member", members: number[]) => {
    const names = members.map((member) => ids[member]!);
    return {
      kind,
      profile: { version: 2 as const, ...profileOf(run, names, pools.alone(members)) },
    };
  };
  return {
    profile,
    prices,
    rivals:
      reference === undefined
        ? [rival("panel", [...ids.keys()]), ...alone.map((members) => rival("member", members))]
        : [],
    warnings: [
      ...warnings,
      ...prices.warnings,
      ...(proposers.length > 0 ? [EVERYONE_PROPOSES] : []),
    ],
  };
}

const EVERYONE_PROPOSES =
  "The run is open-ended, so every member still proposes answers. The cascade saves only the calls that rate them, and so less than its figures say.";

function askedBy(order: Order, stage: number): number[] {
  return order.slice(0, stage + 1).flat();
}

/** A stage that never stops is asked together with the next, which costs the same and is sooner. */
function stagesOf(
  order: Order,
  margins: Margins[],
  ids: string[],
  pools: Pools,
): Cascade["stages"] {
  const stages: Cascade["stages"] = [];
  let members: string[] = [];
  for (const [i, stage] of order.entries()) {
    members.push(...stage.map((member) => ids[member]!));
    if (i === margins.length) break;
    const { down, up } = margins[i]!;
    if (down === NEVER && up === NEVER) continue;
    const { pool } = pools.imitating(askedBy(order, i));
    stages.push({
      members,
      reach: 1,
      pool: { ...pool, margins: { down: rounded(down), up: rounded(up) } },
    });
    members = [];
  }
  return [...stages, { members, reach: 1 }];
}
