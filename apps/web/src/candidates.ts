import type { Verdict } from "@credalgraph/core";
import type { PanelView } from "@credalgraph/server";

/** A list of answers, or each answer with its description. */
type Candidates = PanelView["candidates"];

export function namesOf(candidates: Candidates = []): string[] {
  return Array.isArray(candidates) ? candidates : Object.keys(candidates);
}

export function descriptionOf(name: string, candidates: Candidates = []): string | undefined {
  if (Array.isArray(candidates) || !Object.hasOwn(candidates, name)) return undefined;
  return candidates[name];
}

/** As many candidates as there are number keys. */
export const SHORT_LIST = 9;

/** A long list with the favourites at the top. A short one keeps its order, and so its number keys. */
export function favouritesFirst({ candidates, bounds }: Verdict): string[] {
  if (candidates.length <= SHORT_LIST || bounds.length === 0) return candidates;
  return bounds.toSorted((a, b) => b.upper - a.upper).map(({ candidate }) => candidate);
}

/** The contenders that stand out. Where members disagree, the gate rules out next to nothing. */
export function standouts({ contenders, bounds }: Verdict): string[] {
  const best = Math.max(...bounds.map(({ upper }) => upper));
  const near = bounds.filter(
    ({ candidate, upper }) => upper > best / 3 && contenders.includes(candidate),
  );
  return near.length > SHORT_LIST ? [] : near.map(({ candidate }) => candidate);
}
