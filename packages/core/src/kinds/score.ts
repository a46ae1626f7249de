import { invalidScale, quote } from "../errors.ts";
import { isBlank } from "../json.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { PASS_CANDIDATES, type Rubric } from "../question/rubric.ts";
import { cellText, choice, type Kind, type Scale } from "./kind.ts";

const RANGE = /^(-?\d+)\s*(?:[-–,]|\.\.|to)\s*(-?\d+)$/;

/** Rates on a scale. The candidates are its levels or, with a pass mark, `pass` and `fail`. */
export const score: Kind = {
  ...choice,
  inputs: ["scale", "passAt"],
  cells: { scale: { read: scaleIn }, passAt: { read: passMarkIn } },
  isMarked: ({ rubric }) => rubric !== undefined,

  frame({ scale, passAt }) {
    const rubric = rubricOf(scale!, passAt);
    return {
      candidates: passAt === undefined ? rubric.levels.map(String) : PASS_CANDIDATES,
      rubric,
    };
  },

  wording: ({ scale, passAt }) => [
    rubricOf(scale!, passAt),
    Array.isArray(scale) ? [] : Object.entries(scale!).sort(),
  ],

  describe({ rubric }) {
    const { levels, passAt } = rubric!;
    if (passAt === undefined) return [];
    return [`On a scale from ${levels[0]} to ${levels.at(-1)}, it passes at ${passAt}.`];
  },

  /** Under a pass mark, a label that is a score on the scale means `pass` or `fail`. */
  readLabel(offered, written, code) {
    const label = choice.readLabel(offered, written, code);
    const { levels, passAt } = offered.rubric!;
    const level = Number(label);
    const isOnScale = level >= levels[0]! && level <= levels.at(-1)!;
    if (passAt === undefined || !isOnScale) return label;
    return level >= passAt ? "pass" : "fail";
  },
};

/** "1-5", or a scale as JSON. */
function scaleIn(value: unknown, parsed: unknown): Scale | undefined {
  if (isBlank(value)) return undefined;
  const ends = typeof value === "string" && RANGE.exec(value.trim());
  const scale = ends ? ends.slice(1).map(Number) : parsed;
  if (typeof scale !== "object") {
    throw invalidScale(`${quote(value)} is no scale. Give its two ends, such as 1-5.`);
  }
  rubricOf(scale as Scale, undefined);
  return scale as Scale;
}

function passMarkIn(value: unknown): number | undefined {
  if (isBlank(value)) return undefined;
  const mark = Number(cellText(value));
  if (Number.isFinite(mark)) return mark;
  throw invalidScale(`${quote(value)} is no pass mark. Give a level, such as 4.`);
}

/** A scale's levels from the lowest up, with its pass mark. */
function rubricOf(scale: Scale, passAt: number | undefined): Rubric {
  const levels = Array.isArray(scale) ? levelsBetween(scale) : levelsNamed(Object.keys(scale));
  if (passAt === undefined) return { levels };
  const [lowest, highest] = [levels[0]!, levels.at(-1)!];
  if (passAt > lowest && passAt <= highest) return { levels, passAt };
  const found = `passAt is ${quote(passAt)}, so every score would ${passAt > highest ? "fail" : "pass"}`;
  throw invalidScale(`${found}. Give a level above ${lowest}, up to ${highest}.`);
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
