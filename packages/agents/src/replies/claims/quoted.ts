// Whether a statement in a reply is a rating that the question holds. The question is never parsed,
// since its author could make it parse otherwise than the piece that a model quotes from it.
import { cached } from "@credalgraph/core/helpers";
import {
  isNumberToken,
  type Material,
  numberToken,
  passagesOf,
  searchIn,
  tokensOf,
} from "../material.ts";
import type { OptionIndex } from "../options.ts";
import { parseAmount } from "../syntax/numbers.ts";
import { type Claim, holdsNumbers } from "./claim.ts";

/** A statement, with what is known of how it was written. */
export interface Written {
  claims: Claim[];
  /** The piece of the reply that holds it and, if it is nested there, its own part of that. */
  sources: string[];
  /** It is a JSON object keyed by labels, as the prompt asks. */
  isAsAsked: boolean;
  /** The reply is nothing else. */
  isAlone: boolean;
}

/** A name, a number, both (where a candidate is a number), or any other word. */
type Mark = { token: string; length: number; options: number[]; isLabel: boolean };

/** Words that may stand between an option and its number. */
const LINK = /^(?:is|as|at|be|to|of|for|with|and|from|between|bound|label|option|confidence)$/;
/** Longer names are not looked for, which keeps the search linear. */
const LONGEST_NAME = 24;

/**
 * A statement is a quote if the material holds it word for word, or puts each of its numbers beside
 * the same option. A reply that is just what was asked for quotes only what stands there under the
 * same labels, so a member can still agree with a rating that names the candidates.
 */
export function quotesOf(material: Material, offer: OptionIndex): (statement: Written) => boolean {
  const passages = passagesOf(material.filter((text) => /\p{N}/u.test(text)));
  if (passages.length === 0) return () => false;
  const search = searchIn(passages);
  const names = namesOf(offer);
  const marked = passages.map((tokens) => marksIn(tokens, names));
  // A number stands after its name, before it, or under it in a table.
  const steps = [1, -1, offer.options.length];
  let anyLayout: Set<string>[] | undefined;

  const copied = new Map<string, boolean>();
  function isCopied(source: string): boolean {
    const tokens = tokensOf(source);
    const from = tokens.findIndex((token) => isNumberToken(token) || names.has(token));
    return search(tokens.slice(from, tokens.findLastIndex(isNumberToken) + 1));
  }

  return ({ claims, sources, isAsAsked, isAlone }) => {
    if (sources.some((source) => cached(copied, source, isCopied))) return true;

    const stated = claims.flatMap(({ name, text, bound }) => {
      const [option, value] = [offer.find(name), parseAmount(text)?.value];
      // One who retells "refund: 100%" may fill in the zeros.
      const isFilledIn = value === 0 && !isAsAsked && !isAlone;
      if (typeof option !== "number" || value === undefined || isFilledIn) return [];
      const spellings = [tokensOf(text)[0], ...[value, value * 100, value / 100].map(numberToken)];
      return [spellings.map((number) => pairKey(option, number, bound !== undefined))];
    });
    const holds = (pairs: Set<string>) => stated.every((keys) => keys.some((k) => pairs.has(k)));
    if (stated.length === 0) return false;
    if (isAsAsked && isAlone) return holds(pairsIn(marked, 1, ({ isLabel }) => isLabel));
    anyLayout ??= steps.map((step) => pairsIn(marked, step, () => true));
    return anyLayout.some(holds);
  };
}

type Names = Map<string, Pick<Mark, "options" | "isLabel">>;

/** Each label and text by its tokens. The start of a longer name is listed too, with no option. */
function namesOf({ options }: OptionIndex): Names {
  const names: Names = new Map();
  for (const [option, { label, text }] of options.entries()) {
    for (const name of [label, text]) {
      const tokens = tokensOf(name);
      if (tokens.length > LONGEST_NAME) continue;
      for (const at of tokens.keys()) {
        const key = tokens.slice(0, at + 1).join(" ");
        const entry = cached(names, key, () => ({ options: [] as number[], isLabel: false }));
        if (at < tokens.length - 1) continue;
        entry.options.push(option);
        entry.isLabel ||= name === label;
      }
    }
  }
  return names;
}

function marksIn(tokens: string[], names: Names): Mark[] {
  const marks: Mark[] = [];
  for (let at = 0; at < tokens.length; ) {
    const mark = markAt(tokens, at, names);
    at += mark.length;
    const last = marks.at(-1);
    const [option] = mark.options;
    if (option !== undefined && last?.options.includes(option) && !isNumberToken(mark.token)) {
      // "A. refund" names one option once.
      last.isLabel ||= mark.isLabel;
    } else if (option !== undefined || !(LINK.test(mark.token) || holdsNumbers(mark.token))) {
      marks.push(mark);
    }
  }
  return marks;
}

/** The longest name that starts here, or else the one token. */
function markAt(tokens: string[], at: number, names: Names): Mark {
  const token = tokens[at]!;
  let mark: Mark = { token, length: 1, options: [], isLabel: false };
  for (let length = 1, key = token; names.has(key); key += ` ${tokens[at + length++]}`) {
    const named = names.get(key)!;
    if (named.options.length > 0) mark = { token, length, ...named };
  }
  return mark;
}

/** Each option with the number that stands `step` places on. A bound may be the next such, too. */
function pairsIn(passages: Mark[][], step: number, counts: (name: Mark) => boolean): Set<string> {
  const pairs = new Set<string>();
  for (const marks of passages) {
    for (const [at, mark] of marks.entries()) {
      const first = marks[at + step]?.token ?? "";
      if (!counts(mark) || !isNumberToken(first)) continue;
      const second = marks[at + 2 * step]?.token;
      for (const option of mark.options) {
        pairs.add(pairKey(option, first, false));
        for (const number of [first, second]) pairs.add(pairKey(option, number, true));
      }
    }
  }
  return pairs;
}

function pairKey(option: number, number: string | undefined, isBound: boolean): string {
  return `${option} ${number} ${isBound}`;
}
