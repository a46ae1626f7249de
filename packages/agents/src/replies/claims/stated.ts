import { narrow, type Reading, refuse } from "@credalgraph/core/text";
import { type Attempt, choose } from "../choose.ts";
import { type Material, QUOTED, written } from "../material.ts";
import { indexOptions, type Option, type OptionIndex } from "../options.ts";
import { type ParsedReply, parseReply } from "../syntax/document.ts";
import { isNumeric, parseAmount } from "../syntax/numbers.ts";
import { findTables } from "../syntax/tables.ts";
import { type Block, outside, type Value } from "../syntax/value.ts";
import type { Placed, StatedClaims } from "./claim.ts";
import { statementsInLines } from "./from-lines.ts";
import { statementsIn } from "./from-values.ts";
import { quotesOf, type Written } from "./quoted.ts";
import { restates, type Stated, tabulate, type Wanted } from "./tabulate.ts";

/** JSON up to this long that names no option, as in "A: [0.4, 0.8]", is read with its line. */
const MAX_INLINE_JSON = 80;
/** A model stuck in a loop can write 250,000 numbers, and weighing them all would take seconds. */
const MAX_NUMBERS = 10_000;
const NO_NUMBERS = refuse(
  "Your reply gave no numbers for the options; send one JSON object keyed by their labels.",
);

/** The numbers that a method wants for each option, and how it makes a whole rating of those stated. */
export interface Shape {
  wanted: Wanted;
  complete(stated: Stated, options: readonly Option[]): Reading<number[]>;
}

type Found = Placed & { isJson?: boolean };

/** The rating that a reply stands by. It is never one that the reply quotes from `material`. */
export function readStated(
  reply: string,
  options: readonly Option[],
  material: Material,
  { wanted, complete }: Shape,
): Reading<number[]> {
  const parsed = parseReply(reply, narrow);
  if (!parsed.ok) return parsed;
  if (parsed.value.text.split(/\d[\d.]*/, MAX_NUMBERS + 2).length > MAX_NUMBERS + 1) {
    return refuse("Your reply holds over 10,000 numbers; send only the JSON.");
  }
  const offer = indexOptions(options);
  const { statements, prose } = statementsOf(parsed.value, offer);
  const isQuote = quotesOf(material, offer);
  const attempts = statements
    .filter((statement, at) => at === statements.length - 1 || !isBlankForm(statement))
    .map((statement) => {
      const form = formOf(statement, parsed.value, offer);
      const reading = isQuote(form) ? QUOTED : tabulate(statement.claims, offer, wanted);
      return { ...statement, ...form, reading };
    });

  // Quotes and stray figures on the way to a whole answer in JSON are reasoning. After it, they may
  // be second thoughts.
  const isWhole = ({ reading }: Attempt<Stated>) =>
    reading.ok && complete(reading.value, options).ok;
  const answer = attempts.findIndex((attempt) => attempt.isJson && isWhole(attempt));
  const rivals = attempts.filter((each, at) => at >= answer || each.isAsAsked || isWhole(each));
  const chosen = choose(rivals, prose, restates) ?? NO_NUMBERS;
  return chosen.ok ? complete(chosen.value, options) : chosen;
}

function formOf(statement: Found, { text, isAll }: ParsedReply, offer: OptionIndex): Written {
  const { claims, nested, start, end, isJson = false } = statement;
  const numbered = claims.filter((claim) => isNumeric(claim.text));
  return {
    claims,
    sources: [text.slice(start, end), ...(nested ? [written(nested)] : [])],
    isAsAsked: isJson && numbered.every(({ name }) => offer.labels.includes(name)),
    isAlone: !nested && isAll(statement),
  };
}

/** What the reply's JSON, tables and lines state, in order, and the prose around its JSON. */
function statementsOf({ text, blocks, isAll }: ParsedReply, offer: OptionIndex) {
  const within = (block: Block): Placed[] => {
    // Numbers in the order shown are an answer only when the reply is nothing else.
    const positional = Array.isArray(block.value) && isAll(block);
    const root: Value = positional ? { fields: [["values", block.value]] } : block.value;
    return statementsIn(root, offer).map((statement) => ({ ...block, ...statement }));
  };
  const hasNumber = ({ claims }: StatedClaims) =>
    claims.some((claim) => isNumeric(claim.text) && offer.has(claim.name));

  const inJson = blocks.flatMap(within);
  const used = new Set(inJson.map(({ start }) => start));
  const prose = outside(
    text,
    blocks.filter(({ start, end }) => used.has(start) || end - start > MAX_INLINE_JSON),
  );
  const tables = findTables(prose);
  const inProse = [...tables.flatMap(within), ...statementsInLines(outside(prose, tables), offer)];
  const answeredInJson = inJson.some(hasNumber);
  const statements: Found[] = [
    ...inJson.map((statement) => ({ ...statement, isJson: true })),
    ...inProse.filter(
      (statement) => !isFootnote(statement) && !(answeredInJson && isTrivia(statement)),
    ),
  ];
  return { statements: statements.filter(hasNumber).sort((a, b) => a.start - b.start), prose };
}

/** The form that was asked for, echoed with zeros. */
function isBlankForm({ claims }: StatedClaims): boolean {
  return claims.length > 1 && claims.every(({ text }) => parseAmount(text)?.value === 0);
}

/** A lone "Paris (1)" is no statement of certainty. */
function isFootnote({ claims }: StatedClaims): boolean {
  return claims.length === 1 && claims[0]!.text === "1";
}

/** Years, counts and the like, which reasoning attaches to options: neither shares nor percentages. */
function isTrivia({ claims }: StatedClaims): boolean {
  const amounts = claims.flatMap(({ text }) => parseAmount(text) ?? []);
  const total = amounts.reduce((sum, { value }) => sum + value, 0);
  const whole = amounts.every(({ value, plain }) => plain && value >= 1);
  return whole && total > amounts.length && total !== 100;
}
