// JSON as models write it. JSON5 and the repair libraries do not serve here: they reject or rewrite
// 70% and 0,7, complete a truncated reply, or keep only the last of two values for a key.
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import type { Block, KeyValue, Value } from "./value.ts";

const MAX_DEPTH = 16;

/** Brackets that open data, unlike those of "{A, B}" or "[0, 1)" in a sentence. */
const OPENING = new RegExp(
  [
    /\{(?=\s*(?:["'“‘}]|\/[/*]|$))/,
    /\{(?=\s*[^\s{}:=][^{}:=\n]{0,80}[:=])/,
    /\[(?=\s*(?:["'“‘[{]|$))/,
    /\[(?=[^[\]{}]*\])/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const FILLER = /[\s,;]+|(?:\/\/|#)[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const COLON = /\s*(?::|=>?)\s*/y;
const BARE_KEY = /[^:=,{}[\]\n]+/y;
const BARE_ITEM =
  /(?:\([^(){}[\]\n]{0,80}\)|(?!\/\*|\s#|\s"\w+":|(?<!:)\/\/)[^,;{}[\]\n]){1,2000}/y;
/** The rest of 0,75, unless those digits are the next key. */
const DECIMAL_COMMA = /(?<=\d),\d+(?![\d.]|%?\s*:)[^,;{}[\]\n/]*/y;

const CLOSING_QUOTES: Record<string, string> = { '"': '"', "'": "'", "“": '”"', "‘": "’" };
// Models leave quotes unescaped, so a quote ends a string only before what may follow a string.
const AFTER_KEY = /\s*(?:[:=,}]|$)/y;
const AFTER_ITEM = /\s*(?:[,\]}]|\/[/*]|$)|[ \r]*\n/y;
const AFTER_VALUE =
  /\s*(?:[}\]]|\/[/*]|#\s|$|[,;]\s*(?:["'“‘}#/]|$|[^\s"':,][^"':,\n]{0,40}:))|[ \r]*\n\s*["']/y;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

/** Signs that a string's backslashes were not escaped, as in "\frac{3}{4}" or "C:\temp". */
const RAW_BACKSLASH =
  /\\(?:[bf][a-z]{2}|(?![bfnrt]|u[\da-fA-F]{4})[a-zA-Z]|t(?:an|au|ext|frac|heta|ilde|imes|riangle|o\b|op\b)|r(?:angle|ceil|floor|ho|ight|m\b)|n(?:abla|eq|[gl]eq|mid|otin|(?:e|eg|u)\b))|\b[A-Z]:\\[a-z]/;

/** A reply whose JSON was encoded as a string once more, with that undone; any other as it is. */
export function decoded(text: string): string {
  return /^[^{[]*[{[](?:[\s{[]|\\[nrt]){0,40}\\"/.test(text) ? unescaped(text) : text;
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|([nrtbf"'\\/]))/g, (_, code, letter) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
}

/** A string's content. Raw LaTeX keeps its commands, and the \\ that ends a row. */
function contentOf(literal: string): string {
  if (!RAW_BACKSLASH.test(literal.replaceAll("\\\\", " "))) return unescaped(literal);
  return literal.replace(/\\\\(?:[a-z]{2})?|\\u[\da-fA-F]{4}|\\.(?![a-z])|\\"/g, (escaped) =>
    escaped === "\\\\" ? escaped : unescaped(escaped),
  );
}

/** Every object and list in a text, in one pass. One that never closes refuses the whole text. */
export function findJson(text: string): Reading<Block[]> {
  const blocks: Block[] = [];
  let problem: string | undefined;
  let at = 0;
  while (!problem) {
    const start = search(OPENING)?.index;
    if (start === undefined) break;
    at = start;
    blocks.push({ value: readValue(AFTER_ITEM, 0), start, end: at });
  }
  return problem ? refuse(problem) : accept(blocks);

  function readValue(follower: RegExp, depth: number): Value {
    if (depth > MAX_DEPTH) problem = "Your JSON is nested too deeply; use the form asked for.";
    const first = text[at];
    if (first === "{") return { fields: readUntil("}", () => readField(depth + 1)) };
    if (first === "[") return readUntil("]", () => readValue(AFTER_ITEM, depth + 1));
    const quoted = readString(follower);
    if (quoted !== undefined) return quoted;
    const word = take(BARE_ITEM);
    if (word.trim() === "null") return "";
    // Between brackets, "1." cannot have been cut short.
    if (/^\d\.\s*$/.test(word)) return word[0]!;
    return (follower === AFTER_VALUE ? word + take(DECIMAL_COMMA) : word).trim();
  }

  function readField(depth: number): KeyValue {
    const key = readString(AFTER_KEY) ?? take(BARE_KEY).trim();
    if (take(COLON)) return [key, readValue(AFTER_VALUE, depth)];
    return key ? [key, ""] : ["", readValue(AFTER_VALUE, depth)];
  }

  function readUntil<T>(closer: string, read: () => T): T[] {
    const items: T[] = [];
    at++;
    while (!problem) {
      while (take(FILLER));
      const start = at;
      if (text[start] === closer) {
        at++;
        break;
      }
      items.push(read());
      if (at >= text.length) {
        problem ??= "Your JSON was cut off before it closed; send all of it, and less prose.";
      } else if (at === start) {
        problem ??= "The brackets in your reply do not match; send valid JSON.";
      }
    }
    return items;
  }

  function readString(follower: RegExp): string | undefined {
    const closers = CLOSING_QUOTES[text.charAt(at)];
    if (!closers) return undefined;
    const start = ++at;
    while (at < text.length) {
      const character = text[at++]!;
      if (character === "\\") at++;
      else if (closers.includes(character) && search(follower)) break;
    }
    return contentOf(text.slice(start, at - 1));
  }

  function search(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(text);
  }

  function take(pattern: RegExp): string {
    const match = search(pattern)?.[0] ?? "";
    at += match.length;
    return match;
  }
}
