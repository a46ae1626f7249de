// The cells that make a row a score or a comparison.
import type { PanelInput, Responses, Scale } from "@credalgraph/agents";
import { COMPARE_CANDIDATES, rubricOf } from "@credalgraph/agents/offline";
import { candidateAt, quote } from "@credalgraph/core/internal";
import { isRecord } from "../files/json.ts";
import { labelText } from "./candidate-list.ts";
import { isBlank, structureIn } from "./cell-text.ts";
import { type Cell, invalidQuestions } from "./columns.ts";
import type { Offer } from "./notation.ts";

export type Judging = Pick<PanelInput, "scale" | "passAt" | "compare">;

const RANGE = /^(-?\d+)\s*(?:[-–,]|\.\.|to)\s*(-?\d+)$/;

/** "1-5", or a scale as JSON. */
export function scaleIn(value: unknown): Scale {
  const ends = typeof value === "string" && RANGE.exec(value.trim());
  const scale = ends ? ends.slice(1).map(Number) : structureIn(value);
  if (typeof scale !== "object") {
    throw invalidQuestions(`${quote(value)} is no scale. Give its two ends, such as 1-5.`);
  }
  rubricOf(scale as Scale, undefined);
  return scale as Scale;
}

export function passMarkIn(value: unknown): number {
  const mark = Number(labelText(value));
  if (Number.isFinite(mark)) return mark;
  throw invalidQuestions(`${quote(value)} is no pass mark. Give a level, such as 4.`);
}

/** From two columns, or from one that holds `{a, b}`. One of the responses may be empty. */
export function responsesIn(cells: readonly (Cell | undefined)[]): Responses | undefined {
  if (cells.length === 0) return undefined;
  const held = cells.length === 1 ? structureIn(cells[0]?.value) : cells.map((cell) => cell?.value);
  const pair = isRecord(held) && "a" in held && "b" in held ? [held.a, held.b] : held;
  if (!Array.isArray(pair) || pair.length !== 2) {
    throw invalidQuestions(
      "Give two responses to compare: --column compare=FIRST --column compare=SECOND.",
    );
  }
  const [a, b] = pair.map((each) => (isBlank(each) ? "" : labelText(each)));
  return { a: a!, b: b! };
}

/** What the row's labels may name. Beside a pass mark a level will do too. */
export function judgedOffer({ scale, passAt, compare }: Judging): Offer | undefined {
  const offer = { noneOfThese: undefined, choices: [] };
  if (compare) return { ...offer, candidates: COMPARE_CANDIDATES };
  if (!scale) return undefined;
  const rubric = rubricOf(scale, passAt);
  const candidates = new Set(rubric.levels.map((level) => candidateAt(level, rubric)));
  return { ...offer, candidates: [...candidates], rubric };
}
