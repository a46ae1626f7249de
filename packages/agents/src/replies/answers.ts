import { accept, type Reading, refuse, says } from "@credalgraph/core/text";
import { type Attempt, choose } from "./choose.ts";
import { declines } from "./cues.ts";
import { copiedFrom, type Material, QUOTED, written } from "./material.ts";
import { type ParsedReply, parseReply } from "./syntax/document.ts";
import { LIST_MARKER, linesOf, withoutFences } from "./syntax/text.ts";
import { type Block, isFields, isText, outside, type Value, valuesAt } from "./syntax/value.ts";

const FORM = 'Send one JSON object whose "answers" is a list of short answers.';
const MAY_BE_SPLIT = refuse(
  'Write each answer whole, as one string in double quotes, in one flat list under "answers".',
);
const MAX_BARE_ANSWER = 200;

const ANSWERS_KEY = /^(?:[a-z]+[ _])?(?:answers|candidates|proposals)$/i;
const ANSWER_KEY = /^(?:answer|text|name)$/i;
const PLACEHOLDER = /^(?:|<(?:\w+ ){0,3}answer[^<>]{0,40}>|answer ?\d)$/i;
/** Punctuation alone says nothing, except for the signs that a question may well be about. */
const PUNCTUATION = /^(?![#%&*@/\\]$)[\p{P}\s]+$/u;
const STRING = /"(?:[^"\\]|\\.)*"?|'[^'\n]*'/g;
/** In a list and outside quotes, 2,000 and 0,5 may each be one number or two. */
const SPLIT_NUMBER = /\d,\d{3}(?!\d)|(?<![\d.])0,\d|\d,0\d/;
/** A model speaking of itself, or asking back, where an answer should be. */
const NO_ANSWER =
  /^(?:(?:i['’]m |i am )?sorry[,.]|i apologi[sz]e|unfortunately|as an ai|i(?:['’]m| am) (?:not sure|unsure|not certain|unable|an ai|afraid)|i (?:do not|don['’]t) (?:know|have|understand)|i have no |i (?:cannot|can['’]t)|(?:could|can) you )|\byou (?:mean|referring|asking)\b/i;

/** The answers proposed to an open-ended question, in the model's order and without repeats. */
export function readAnswers(reply: string, material: Material = []): Reading<string[]> {
  const parsed = parseReply(reply);
  if (!parsed.ok) return parsed;
  const { text, blocks, isAll } = parsed.value;
  // The right answer may well stand in the question, so a reply that is nothing else is no quote.
  const isCopied = copiedFrom(material);
  const attempts = blocks.flatMap((block) => {
    const lists = listsIn(block, parsed.value)
      .map((list) => [list].flat().map(answerIn))
      .map((items) => ({ items, answers: cleaned(items.filter((item) => item !== undefined)) }))
      .filter(({ answers }) => answers.length > 0);
    if (lists.length === 0) return [];
    if (!isAll(block) && isCopied(written(block.value))) return [{ ...block, reading: QUOTED }];
    const unquoted = text.slice(block.start, block.end).replace(STRING, '""');
    const splitsNumber = unquoted.includes("[") && SPLIT_NUMBER.test(unquoted);
    return lists.map(({ items, answers }): Attempt<string[]> => {
      const isSplit = splitsNumber || items.includes(undefined);
      return { ...block, reading: isSplit ? MAY_BE_SPLIT : accept(answers) };
    });
  });
  if (attempts.length > 0) return choose(attempts, outside(text, blocks)) ?? refuse(FORM);
  const prose = withoutFences(text);
  const triedJson = /^[[{]/.test(prose) || blocks.some(({ value }) => isFields(value));
  const answers = triedJson ? [] : cleaned(answersInProse(prose));
  if (answers.length === 0) return refuse(FORM);
  const isAlone = linesOf(prose).length === answers.length;
  return !isAlone && isCopied(answers.join(" ")) ? QUOTED : accept(answers);
}

function listsIn(block: Block, { text, isAll }: ParsedReply): Value[] {
  const { value, start, end } = block;
  const named = valuesAt(value, ANSWERS_KEY);
  if (named.length > 0) return named;
  // A list of answers is told from the interval [3, 4] and from row["id"] by its quotes and its space.
  const source = text.slice(start, end);
  const standsOut = /^\[\s*["'{]/.test(source) && !text.charAt(start - 1).trim();
  const isList = Array.isArray(value) && (standsOut || (isAll(block) && !/\d/.test(source)));
  return [isList ? value : valuesAt(value, /^answer$/i)];
}

/** One item's answer. A list within the list, such as [3, 4], is none: its parts are not answers. */
function answerIn(item: Value): string | undefined {
  if (isText(item)) return item;
  const [only, ...more] = Array.isArray(item) ? item : valuesAt(item, ANSWER_KEY).slice(0, 1);
  return only === undefined || more.length > 0 ? undefined : answerIn(only);
}

/** The items of a list, or else one short line. */
function answersInProse(text: string): string[] {
  const lines = linesOf(text).map(({ line }) => line.replace(/\*\*([^*]+)\*\*(?!\w)/g, "$1"));
  const items = lines.filter((line) => LIST_MARKER.test(line));
  const others = lines.filter((line) => !LIST_MARKER.test(line));
  if (others.some((line) => declines(line) || NO_ANSWER.test(line))) return [];
  // Bullets under a numbered item are details of it.
  const isNumbered = (item: string) => /^\d/.test(item);
  const answers =
    items.length > 0
      ? items
          .filter((item) => isNumbered(item) === isNumbered(items[0]!))
          .map((item) => item.replace(LIST_MARKER, ""))
      : others
          .filter((line) => !line.endsWith(":"))
          .map((line) => line.replace(/^(?:final )?answer:/i, ""));
  const short = answers.every((answer) => answer.length <= MAX_BARE_ANSWER);
  return short && (items.length > 0 || answers.length === 1) ? answers : [];
}

function cleaned(answers: string[]): string[] {
  const saysSomething = (answer: string) =>
    !PLACEHOLDER.test(answer) && !PUNCTUATION.test(answer) && !says("refusal", answer);
  return [...new Set(answers.map((answer) => answer.trim()).filter(saysSomething))];
}
