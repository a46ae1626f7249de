import { readFileSync } from "node:fs";
import { accept, type Reading } from "@credalgraph/core/text";
import { METHODS } from "../src/methods/index.ts";
import { labelOf, type Option, readStated } from "../src/replies/index.ts";

const readerOf =
  (method) =>
  (reply, options, material = []) =>
    readStated(reply, options, material, method);

export const readProbabilities = readerOf(METHODS.distribution);
export const readScores = readerOf(METHODS.possibility);

export function readIntervals(reply, options) {
  const bounds = readStated(reply, options, [], METHODS.intervals);
  if (!bounds.ok) return bounds;
  const [lower, upper] = [0, 1].map((end) => bounds.value.filter((_, at) => at % 2 === end));
  return accept({ lower, upper });
}

export function optionsOf(...texts: string[]): Option[] {
  return texts.map((text, index) => ({ label: labelOf(index), text }));
}

export function outcomeOf<T>(reading: Reading<T>): T | string {
  return reading.ok ? reading.value : reading.problem;
}

export function readCases<Case>(file: URL): Case[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}
