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

/** An embedding member's examples. Neither their order nor a repeat changes anything. */
export class ExampleSet {
  readonly labels: string[];
  readonly size: number;
  readonly digest: string;
  readonly #byLabel: Map<string, string[]>;
  readonly #wordings: Set<string>;

  constructor(given: Readonly<Record<string, readonly string[]>> = {}) {
    this.labels = Object.keys(given)
      .filter((label) => given[label]!.length > 0)
      .sort();
    this.#byLabel = new Map(this.labels.map((label) => [label, [...new Set(given[label])].sort()]));
    const all = [...this.#byLabel.values()].flat();
    this.size = all.length;
    this.digest = digestOf([...this.#byLabel], 16);
    this.#wordings = new Set(all.map(wordingOf));
  }

  of(label: string): string[] {
    return this.#byLabel.get(label) ?? [];
  }

  /** Whether a message is one of them, but for its case, spacing and punctuation. */
  has(message: string): boolean {
    return this.#wordings.has(wordingOf(message));
  }
}

/** Stands for a panel's own candidates and their descriptions, in any order, if it has some. */
export function labelsDigest(given: Candidates | undefined): { labels?: string } {
  if (!given) return {};
  const described = Array.isArray(given) ? given.map((name) => [name, ""]) : Object.entries(given);
  return { labels: digestOf(described.sort(), 16) };
}

function wordingOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, "");
}
