import { invalidBelief, invalidCandidates, quote } from "../errors.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { sum } from "../numbers.ts";

/** What every belief is about. */
export interface Frame<Candidate extends string = string> {
  candidates: readonly Candidate[];
  /** Marks the candidate that stands for "none of these". Text alone never does. */
  noneOfThese?: string | null | undefined;
}

/** How far from 1 a sum may be, and still be renormalised. */
export const SUM_SLACK = 1e-4 + 1e-12;

/** None-of-these does not count towards the limit. */
export function checkCandidates(candidates: readonly string[], noneOfThese?: unknown): void {
  if (!Array.isArray(candidates) || candidates.length < 2) {
    throw invalidCandidates("Give a list of at least two candidates.");
  }
  checkLimit(candidates.length - Number(Boolean(noneOfThese)), LIMITS.candidates, "candidates");
  const seen = new Set<string>();
  for (const candidate of candidates) {
    if (typeof candidate !== "string") {
      throw invalidCandidates(`The candidate ${quote(candidate)} is not text. Give a string.`);
    }
    if (seen.has(candidate)) {
      throw invalidCandidates(`The candidate ${quote(candidate)} is listed twice. Remove one.`);
    }
    seen.add(candidate);
  }
}

export function checkFrame<C extends string>(frame: Frame<C>): Frame<C> {
  const { candidates, noneOfThese } = { ...frame };
  checkCandidates(candidates, noneOfThese);
  if (noneOfThese === undefined || noneOfThese === null) return { candidates };
  indexIn(candidates, noneOfThese);
  return { candidates, noneOfThese };
}

export function indexIn(candidates: readonly string[], candidate: string): number {
  const index = candidates.indexOf(candidate);
  if (index >= 0) return index;
  throw invalidCandidates(`${quote(candidate)} is not a candidate. Spell it as the list does.`);
}

/** Names a list in a message. It is a function because most lists never need one. */
type Name = () => string;

/** Checks for one finite number per candidate, within [low, high], and returns their sum. */
export function checkNumbers(
  values: readonly number[],
  size: number,
  name: Name,
  [low, high]: readonly [number, number] = [0, 1 + SUM_SLACK],
): number {
  if (!Array.isArray(values) || values.length !== size) {
    const found = Array.isArray(values) ? `${values.length} values` : "no list of values";
    throw invalidBelief(`${name()}: ${found} for ${size} candidates. Give one number for each.`);
  }
  let total = 0;
  for (let i = 0; i < size; i++) {
    const value = values[i];
    if (!(Number.isFinite(value) && value >= low && value <= high)) {
      const range = high < 2 ? " from 0 to 1" : low === 0 ? ", 0 or more" : "";
      throw invalidBelief(`${name()}: value ${i + 1} is ${quote(value)}. Give a number${range}.`);
    }
    total += value;
  }
  return total;
}

export function checkDistribution(
  values: readonly number[],
  size: number,
  name: Name,
): readonly number[] {
  const total = checkNumbers(values, size, name);
  if (Math.abs(total - 1) > SUM_SLACK) {
    throw invalidBelief(`${name()}: the probabilities sum to ${shown(total)}. Make them sum to 1.`);
  }
  // Rounding noise is left alone, so that 0.7 stays 0.7.
  return Math.abs(total - 1) < 1e-12 ? values : normalise(values);
}

export function normalise(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

export function shown(value: number): number {
  return Number(value.toPrecision(6));
}
