import type { Frame } from "../belief/checks.ts";
import { invalidCosts, quote } from "../errors.ts";
import { isObject } from "../json.ts";
import { largest } from "../numbers.ts";
import type { GateOptions } from "./gate.ts";

/** What an action costs: one amount, or an amount for each answer that may be the true one. */
export type Cost = number | Readonly<Record<string, number>>;

/**
 * What is at stake, in any one unit. A right answer costs nothing unless its own map says so.
 *
 * @example
 * { wrong: { refund: 50, reject: 2 }, abstain: 1 }
 */
export interface Costs {
  /** Of giving each answer wrongly. One number stands for every answer. */
  wrong: number | Readonly<Record<string, Cost>>;
  /** Of giving none, and handing the question over. */
  abstain: Cost;
}

/** What giving `answer`, or abstaining if it is null, costs when `truth` is right. */
export function costOf({ wrong, abstain }: Costs, answer: string | null, truth: string | null) {
  const cost = answer === null ? abstain : typeof wrong === "number" ? wrong : wrong[answer]!;
  if (typeof cost !== "number" && truth !== null && Object.hasOwn(cost, truth)) return cost[truth]!;
  if (answer !== null && answer === truth) return 0;
  // None-of-these needs no entry, and is then taken to be the worst case.
  return typeof cost === "number" ? cost : largest(Object.values(cost));
}

/** Costs and `minLower` do one job, so an override that sets either replaces inherited costs. */
export function costsUnder(
  overrides: { costs?: Costs | undefined; gate?: GateOptions | undefined },
  inherited: Costs | undefined,
): Costs | undefined {
  if (overrides.costs !== undefined) return overrides.costs;
  return overrides.gate?.minLower === undefined ? inherited : undefined;
}

/** With a frame, it also refuses costs that leave out one of its candidates, or name any other. */
export function checkCosts(costs: Costs | undefined, frame?: Frame): void {
  if (costs === undefined) return;
  const example = "such as { wrong: { refund: 50, reject: 2 }, abstain: 1 }";
  if (!isObject(costs as unknown)) throw invalidCosts(`Give costs as an object, ${example}.`);
  const stray = Object.keys(costs).find((key) => key !== "wrong" && key !== "abstain");
  if (stray !== undefined) {
    throw invalidCosts(`costs has no setting ${quote(stray)}. Give wrong and abstain, ${example}.`);
  }
  const { wrong, abstain } = costs;
  if (isObject(wrong)) {
    if (frame) checkNames(wrong, "costs.wrong", frame);
    for (const [answer, cost] of Object.entries(wrong)) {
      checkCost(cost, entryOf("costs.wrong", answer), frame, answer);
    }
  } else checkAmount(wrong, "costs.wrong");
  checkCost(abstain, "costs.abstain", frame);
}

/** An answer's own map may leave that answer out. */
function checkCost(cost: Cost, place: string, frame?: Frame, answer?: string): void {
  if (isObject(cost)) {
    if (Object.keys(cost).length === 0) throw invalidCosts(`${place} is empty. Give a cost.`);
    for (const truth of Object.keys(cost)) checkAmount(cost[truth], entryOf(place, truth));
    if (frame) checkNames(cost, place, frame, answer);
  } else checkAmount(cost, place);
}

function checkNames(map: object, place: string, frame: Frame, optional?: string): void {
  if (frame.candidates.length === 0) {
    const fix = "Give candidates, or one number each for wrong and abstain";
    throw invalidCosts(`The costs name candidates, but this question has none. ${fix}.`);
  }
  const known = new Set(frame.candidates);
  const unknown = Object.keys(map).find((name) => !known.has(name));
  const missing = frame.candidates.find(
    (name) => name !== frame.noneOfThese && name !== optional && !Object.hasOwn(map, name),
  );
  const faults = [
    unknown !== undefined && `names ${quote(unknown)}, which is no candidate`,
    missing !== undefined && `leaves out the candidate ${quote(missing)}`,
  ].filter(Boolean);
  if (faults.length === 0) return;
  throw invalidCosts(`${place} ${faults.join(", and ")}. Give a cost for each, and for no other.`);
}

function checkAmount(amount: unknown, place: string): void {
  if (typeof amount === "number" && Number.isFinite(amount) && amount >= 0) return;
  const found = amount === undefined ? "missing" : Array.isArray(amount) ? "a list" : quote(amount);
  throw invalidCosts(`${place} is ${found}. Give a finite number, 0 or more.`);
}

function entryOf(place: string, name: string): string {
  return `${place}[${quote(name)}]`;
}
