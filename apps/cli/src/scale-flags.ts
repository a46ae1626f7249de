import { type Command, InvalidArgumentError } from "commander";

/** Set by `withScaleFlags`. */
export interface ScaleFlags {
  scale?: [number, number];
  passAt?: number;
}

/** For a command that can ask for scores. */
export function withScaleFlags(command: Command): Command {
  return command
    .optionsGroup("Scoring:")
    .option("--scale <from-to>", "rate on these levels, such as 1-5", ends)
    .option("--pass-at <level>", "with a scale, rule on whether the score is at least this", level)
    .optionsGroup("Options:");
}

function ends(text: string): [number, number] {
  const [, lowest, highest] = /^(-?\d+)[-,](-?\d+)$/.exec(text.replaceAll(" ", "")) ?? [];
  if (highest !== undefined) return [Number(lowest), Number(highest)];
  throw new InvalidArgumentError("Give the lowest and the highest level, such as 1-5.");
}

function level(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a level, such as 4.");
}
