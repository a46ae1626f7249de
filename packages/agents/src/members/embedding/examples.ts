import { z } from "zod";
import type { Candidates } from "../../ballot/input.ts";
import { digestOf } from "../../digest.ts";

const FIX =
  "give each label a list of messages. To use a question file, pass what readExamples(path) returns";

export const ExamplesSchema = z.record(
  z.string(),
  z.array(z.string("give text").regex(/\S/, "give text, or remove it"), "give a list of messages"),
  FIX,
);

/** Each label's examples, sorted, so that neither their order nor a repeat changes anything. */
export function sortExamples(given: Readonly<Record<string, readonly string[]>> = {}) {
  const labels = Object.keys(given).filter((label) => given[label]!.length > 0);
  return new Map(labels.sort().map((label) => [label, [...new Set(given[label])].sort()]));
}

/** A hash of a panel's own candidates and their descriptions, in any order, if it has some. */
export function labelsDigest(given: Candidates | undefined): { labels?: string } {
  if (!given) return {};
  const described = Array.isArray(given) ? given.map((name) => [name, ""]) : Object.entries(given);
  return { labels: digestOf(described.sort(), 16) };
}

/** A message but for its case, spacing and punctuation. */
export function wordingOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, "");
}
