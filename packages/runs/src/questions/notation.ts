// How a file's answers name its candidates. That is decided once, from all of its rows.

import { cached, invalidQuestions, quote } from "@credalgraph/core/helpers";
import type { Spec } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { finalAnswer, folded, matchLabel } from "@credalgraph/core/text";
import type { Choice } from "./candidate-list.ts";

export const NOTATION_NAMES = ["text", "letter", "index0", "index1", "boolean"] as const;

/** An answer is a candidate's text, its letter or label, its index from 0 or 1, or true or false. */
export type Notation = (typeof NOTATION_NAMES)[number];

/** What one row's answers can name. */
export interface Offer extends Spec {
  /** With none-of-these, if there is one. */
  candidates: readonly string[];
  noneOfThese: string | undefined;
  /** Empty where the order is not the user's. */
  choices: readonly Choice[];
}

interface Reader {
  /** Completes "Answers are read as…". */
  meaning: string;
  find(label: string, offer: Offer): string | undefined;
}

const TRUTH = [/^(?:true|yes|y|correct|1(?:\.0+)?)$/i, /^(?:false|no|n|incorrect|0(?:\.0+)?)$/i];

export const NOTATIONS: Record<Notation, Reader> = {
  text: {
    meaning: "text",
    find: (label, offer) =>
      matchLabel(
        kindOf(offer).readLabel(offer, label, "invalid-questions") ?? label,
        offer.candidates,
      ),
  },
  letter: { meaning: "letters or labels", find: byLetter },
  index0: { meaning: "indexes from 0", find: (label, offer) => byIndex(label, offer, 0) },
  index1: { meaning: "indexes from 1", find: (label, offer) => byIndex(label, offer, 1) },
  boolean: { meaning: "true or false", find: byTruth },
};

/** "B", "(b)" or "B. wren". A choice's own label counts before its position. */
function byLetter(label: string, { choices }: Offer): string | undefined {
  const [, letter, text] = /^\(?(\w)[).:](?: ?(.+))?$/.exec(folded(label)) ?? [];
  const name = letter ?? folded(label);
  const isLettered = choices.some(({ key }) => /^[a-z]$/i.test(key ?? ""));
  const position = !isLettered && /^[a-z]$/.test(name) ? name.charCodeAt(0) - 97 : -1;
  const choice = choices.find(({ key }) => key && folded(key) === name) ?? choices[position];
  return !text || folded(choice?.text ?? "") === text ? choice?.text : undefined;
}

function byIndex(label: string, { choices }: Offer, first: number): string | undefined {
  // Where the file numbers its choices, a number is one of those labels.
  if (choices.some(({ key }) => /^\d+$/.test(key ?? ""))) return undefined;
  return /^\d+(?:[.,]0{1,2})?$/.test(label.trim())
    ? choices[Number.parseInt(label, 10) - first]?.text
    : undefined;
}

function byTruth(label: string, { candidates }: Offer): string | undefined {
  const sides = TRUTH.map((side) => candidates.filter((each) => side.test(each)));
  if (sides.some((side) => side.length !== 1)) return undefined;
  return sides[TRUTH.findIndex((side) => side.test(label.trim()))]?.[0];
}

/** The candidate that a label names in this notation, also at the end of a worked solution. */
export function candidateNamed(label: string, offer: Offer, as: Notation): string | undefined {
  const { find } = NOTATIONS[as];
  const named = find(label, offer);
  if (named !== undefined) return named;
  if (offer.noneOfThese && folded(label) === folded(offer.noneOfThese)) return offer.noneOfThese;
  const final = finalAnswer(label);
  return final && find(final, offer);
}

/** Labels that fit the same notations, and on which the same of them agree. */
interface Pattern {
  count: number;
  /** Of the first such label. */
  place: string;
  label: string;
  named: Map<Notation, string | undefined>;
}

/** Counts which of some notations fit a column's labels. In a tie the first wins. */
export function tallyNotations(tried: readonly Notation[]) {
  const patterns = new Map<string, Pattern>();
  let labels = 0;

  function add(label: string, offer: Offer, place: string): void {
    labels++;
    const named = new Map(tried.map((as) => [as, candidateNamed(label, offer, as)]));
    const all = [...named.values()];
    // A label that fits no notation is a fault in all of them, and tells nothing.
    if (all.every((each) => each === undefined)) return;
    const key = all.map((each) => each && all.indexOf(each)).join();
    cached(patterns, key, () => ({ count: 0, place, label, named })).count++;
  }

  /** The notation among these that fits the most labels. */
  function best(among = tried): Notation {
    return among.toSorted((a, b) => fits(b) - fits(a))[0]!;
  }

  /** Refuses a file that another notation fits about as well, if the two would label a row apart. */
  function decide(prefersText: boolean): Notation {
    const fittest = best();
    const readable = count(() => true);
    const misses = (as: Notation) => readable - fits(as);
    if (fits(fittest) < labels / 2 || (prefersText && fittest === "text")) return "text";

    // Among numbered candidates, one mistyped answer must not turn all the others into indexes.
    const isRival = (as: Notation) =>
      misses(as) <= (prefersText && as === "text" ? readable / 10 : 0) + 3 * misses(fittest);
    const rivals = tried.filter(isRival);
    for (const { place, label, named } of patterns.values()) {
      const readings = rivals.filter((as) => named.get(as) !== undefined);
      if (new Set(readings.map((as) => named.get(as))).size < 2) continue;
      const lines = readings.map(
        (as) =>
          `--answers-as ${as}: ${quote(named.get(as))}, with answers as ${NOTATIONS[as].meaning}`,
      );
      const heading = `The answers are ambiguous. Say which reading of ${quote(label)} in ${place} is right:`;
      throw invalidQuestions([heading, ...lines].join("\n  "));
    }
    return fittest;
  }

  /** Says what was decided, with a row to check it by. */
  function describe(as: Notation): string {
    const { place, label, named } = [...patterns.values()].find((each) => each.named.get(as))!;
    return `Answers are read as ${NOTATIONS[as].meaning}: ${quote(label)} in ${place} is ${quote(named.get(as))}. If that is right, --answers-as ${as} says so.`;
  }

  function fits(as: Notation): number {
    return count(({ named }) => named.get(as) !== undefined);
  }

  function count(holds: (pattern: Pattern) => boolean): number {
    return [...patterns.values()].filter(holds).reduce((sum, each) => sum + each.count, 0);
  }
  return { add, best, decide, describe };
}
