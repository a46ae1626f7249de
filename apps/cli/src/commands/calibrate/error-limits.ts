import type { CalibrateOptions } from "@credalgraph/eval";
import { InvalidArgumentError } from "commander";
import { proportion } from "../../flags.ts";

/** By answer. Null stands for a bare number. */
export type ErrorLimits = Map<string | null, number>;

/** Reads E or ANSWER=E. The last "=" divides them, since an answer may hold one. */
export function errorLimit(text: string, earlier: ErrorLimits = new Map()): ErrorLimits {
  const divide = text.lastIndexOf("=");
  const answer = divide < 0 ? null : text.slice(0, divide);
  if (answer === "") throw new InvalidArgumentError("Give E or ANSWER=E, such as refund=0.02.");
  if (answer !== null && earlier.has(answer)) {
    throw new InvalidArgumentError("That answer already has a limit. Give each one once.");
  }
  return new Map(earlier).set(answer, proportion(text.slice(divide + 1)));
}

/** Beside named answers, a bare number is the limit for all the others. */
export function limitOptions(limits: ErrorLimits = new Map()): CalibrateOptions {
  const named = [...limits].filter(([answer]) => answer !== null);
  if (named.length === 0) return { maxError: limits.get(null) };
  return { maxError: Object.fromEntries(named), otherMaxError: limits.get(null) };
}
