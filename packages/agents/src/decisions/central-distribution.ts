import type { Verdict } from "@credalgraph/core";
import { sum } from "@credalgraph/core/internal";

/**
 * One distribution for a verdict of any method or profile: each candidate lies the same fraction
 * of the way from its lower bound to its upper. With two, that is the midpoint. None-of-these is
 * then ruled out, since the caller has no label for it.
 */
export function centralDistribution({ bounds, noneOfThese }: Verdict, order: string[]): number[] {
  const unassigned = 1 - sum(bounds.map(({ lower }) => lower));
  const width = sum(bounds.map(({ lower, upper }) => upper - lower));
  const fraction = width > 0 ? Math.min(1, Math.max(0, unassigned / width)) : 0;
  const shares = new Map(
    bounds
      .filter(({ candidate }) => candidate !== noneOfThese)
      .map(({ candidate, lower, upper }) => [candidate, lower + fraction * (upper - lower)]),
  );
  const total = sum([...shares.values()]);
  return order.map((candidate) => shares.get(candidate)! / total);
}
