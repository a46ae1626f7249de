import { readFileSync } from "node:fs";
import type { Reading } from "@credalgraph/core/text";
import { labelOf, type Option } from "../src/replies/index.ts";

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
