import type { Rubric } from "@credalgraph/core";
import { checkLimit, InputError, LIMITS, quote } from "@credalgraph/core/internal";

/** The lowest and the highest whole level, or each level with a description for the members to read. */
export type Scale = readonly number[] | Readonly<Record<number, string>>;

/** A scale's levels from the lowest up, with its pass mark. */
export function rubricOf(scale: Scale, passAt: number | undefined): Rubric {
  const levels = Array.isArray(scale) ? levelsBetween(scale) : levelsNamed(Object.keys(scale));
  if (passAt === undefined) return { levels };
  const [lowest, highest] = [levels[0]!, levels.at(-1)!];
  if (passAt > lowest && passAt <= highest) return { levels, passAt };
  const found = `passAt is ${quote(passAt)}, so every score would ${passAt > highest ? "fail" : "pass"}`;
  throw invalidScale(`${found}. Give a level above ${lowest}, up to ${highest}.`);
}

export function invalidScale(message: string): InputError {
  return new InputError("invalid-scale", message);
}

function levelsBetween(ends: readonly number[]): number[] {
  const [lowest = 0, highest = 0] = ends;
  if (ends.length !== 2 || !ends.every(Number.isSafeInteger) || lowest >= highest) {
    const fix = "Give its lowest and its highest level, as whole numbers such as [1, 5]";
    throw invalidScale(`The scale is [${ends.slice(0, 5).map(quote).join(", ")}]. ${fix}.`);
  }
  const length = highest - lowest + 1;
  checkLimit(length, LIMITS.promptCandidates, "levels in the scale");
  return Array.from({ length }, (_, step) => lowest + step);
}

function levelsNamed(names: readonly string[]): number[] {
  const odd = names.find((name) => !Number.isFinite(Number(name)) || `${Number(name)}` !== name);
  if (odd !== undefined) {
    throw invalidScale(`The level ${quote(odd)} is not a plain number. Write it as 4 or 4.5 is.`);
  }
  if (names.length < 2) throw invalidScale("The scale needs two levels or more. Add one.");
  checkLimit(names.length, LIMITS.promptCandidates, "levels in the scale");
  return names.map(Number).sort((a, b) => a - b);
}
