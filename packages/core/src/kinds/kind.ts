import type { ErrorCode } from "../error-code.ts";
import { InputError } from "../errors.ts";
import { scalarText } from "../json.ts";
import type { Grounding, Responses, Spec } from "../question/spec.ts";
import type { Report } from "../reports/report.ts";
import { matchLabel, spelledAsCandidate, type Worded } from "../text/labels.ts";
import { type Item, ONE_ITEM, type Shape } from "../verdict/items.ts";
import type { AggregateOptions, Poll } from "../verdict/poll.ts";
import type { Verdict } from "../verdict/verdict.ts";
import type { RecordRules } from "./record/rules.ts";

/** The fields of a panel's input by which it asks for a kind of question. */
export interface KindInput extends RecordRules {
  /** An answer to rule on, over `correct` and `incorrect`. `panel.verify` sets it. */
  verify?: string | undefined;
  /** Levels to rate the question on, in place of candidates. `panel.score` sets it. */
  scale?: Scale | undefined;
  /** With `scale`: rules on whether the score is at least this, over `pass` and `fail`. */
  passAt?: number | undefined;
  /** Responses to rule between, over `a`, `b` and `tie`. `panel.compare` sets it. */
  compare?: Responses | undefined;
  /** A text whose claims to check against its sources. `panel.ground` sets it. */
  ground?: Grounding | undefined;
  schema?: unknown;
}

/** The lowest and the highest whole level, or each level with a description for the members to read. */
export type Scale = readonly number[] | Readonly<Record<number, string>>;

/** The fields that each row of a question file may give. */
export type CellName = Exclude<keyof KindInput, "schema" | keyof RecordRules>;

/** How a question file gives one field of an input. */
export interface CellReader {
  /** It may take several columns. `value` is then the list of their cells. */
  spansColumns?: true;
  /** `parsed` is the list or object that the cell's text spells, or else the value again. */
  read(value: unknown, parsed: unknown): unknown;
}

/** A question's candidates, with the marks of its kind. */
export type Offered = Spec & Worded & { members?: readonly Report[] };

/** The answers of a kind that keeps some items and drops the rest. Only a kept item can do harm. */
export interface Filter {
  /** Its certificates' scope. */
  scope: string;
  passes: string;
  /** Such an item is dropped, as is one that is not accepted. */
  fails: string;
  /** Such an item is kept, but earns no credit. */
  neutral: string;
}

export interface Tally {
  /** By each item's name, the name under which it is counted. */
  groups: Map<string, string>;
  /**
   * By each list's name: the items on whether something is present, how many should be, and whether
   * each of the baseline's is right.
   */
  lists: Map<string, { items: string[]; expected: number; baseline: boolean[] }>;
}

/** One kind of question. No code outside these modules asks which kind it has in hand. */
export interface Kind extends Shape {
  /** The fields of an input that belong to it. Giving the first asks for it. */
  inputs: (keyof KindInput)[];
  cells: Partial<Record<CellName, CellReader>>;
  /** What is asked if the input has no question. */
  defaultQuestion?: string;
  filter?: Filter;
  isMarked(spec: Spec): boolean;
  /** Whether the members propose its candidates, which then differ from one asking to the next. */
  isProposed: boolean;
  /** Its candidates, if the kind fixes them. */
  frame(input: KindInput): Offered | undefined;
  /** What an input says of the candidates that the kind fixes. A certificate is tied to it. */
  wording?(input: KindInput): unknown;
  /** Throws if it cannot be decided under these options. */
  checkOptions?(spec: Spec, options: AggregateOptions): void;
  /** What is ruled on beside the question's text. Two questions that differ in it are not the same. */
  subject(spec: Pick<Spec, keyof Spec & keyof KindInput>): string[];
  /** What to show a person who labels it, after the question. */
  describe(spec: Spec): string[];
  /** Each item in words, for a kind whose items have only numbers for names. */
  itemTexts?(spec: Spec): string[];
  /** A label as a run spells it, or undefined if it says nothing. Errors have this code. */
  readLabel(offered: Offered, written: unknown, code: ErrorCode): string | undefined;
  /** Each item's part of such a label, by the item's name. It is spelled as the candidate that it means. */
  labelsByItem(offered: Offered, label: string, items: Item[]): Map<string, string>;
  /** The same, where what is right is what leads in a reference member's verdict. */
  labelsByLeaders?(row: Poll, verdict: Verdict, items: Item[]): Map<string, string>;
  /** For a kind whose items differ from one question to the next: how to add them up. */
  tally?(row: Poll, items: Item[], label: string, baseline?: string): Tally;
  /** For a kind whose reviewer gives only the unsure items: the label that they make. */
  completeReview?(verdict: Verdict, given: unknown): string;
}

/** Picks one of the candidates that the caller lists. The other kinds say where they differ. */
export const choice: Kind = {
  ...ONE_ITEM,
  inputs: [],
  cells: {},
  isMarked: () => true,
  isProposed: false,
  frame: () => undefined,
  subject: () => [],
  describe: () => [],
  readLabel({ candidates }, written, code) {
    const text = cellText(written, code);
    return matchLabel(text, candidates) ?? (text.trim() || undefined);
  },
  labelsByItem: (_, label, [item]) => new Map([["", spelledAsCandidate(label, item!.poll)]]),
};

export function cellText(value: unknown, code: ErrorCode = "invalid-questions"): string {
  const text = scalarText(value);
  if (text === undefined)
    throw new InputError(code, "This is not text. Give a string or a number.");
  return text;
}
