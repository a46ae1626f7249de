import { cached } from "@credalgraph/core/helpers";
import { refuse } from "@credalgraph/core/text";
import { withAsciiDigits } from "./syntax/numbers.ts";
import { isFields, isText, type Value } from "./syntax/value.ts";

/** The untrusted texts that a model was shown, such as the question. Its reply may quote them. */
export type Material = readonly string[];

export const QUOTED = refuse(
  "Your reply repeats an answer that stands in the question; quote nothing, and send only your own.",
);

/** A number, a word, or one character of a script that may have no spaces. */
const TOKEN = /(?:\d+(?:\.\d+)?|\.\d+)(?:e-?\d+)?|[\p{Lu}\p{Ll}\p{M}]+|[\p{L}\p{N}\p{So}]/gu;
/** A search takes a pass over the material. A reply that needs more of them is in doubt anyway. */
const MOST_SEARCHES = 200;

/** What is left of a text without its case, spacing and punctuation, with 0.5 for .50. */
export function tokensOf(text: string): string[] {
  const plain = withAsciiDigits(text.normalize("NFKC")).replace(/\p{Cf}/gu, "");
  const tokens = plain.toLowerCase().match(TOKEN) ?? [];
  return tokens.map((token) => (isNumberToken(token) ? numberToken(Number(token)) : token));
}

export function numberToken(value: number): string {
  return String(Number(value.toPrecision(12)));
}

export function isNumberToken(token: string): boolean {
  return /^[\d.]/.test(token);
}

/** A value's keys and scalars, in the order written. */
export function written(value: Value): string {
  if (isText(value)) return value;
  return (isFields(value) ? value.fields.flat() : value).map(written).join(" ");
}

/** Each text's tokens. One with escapes, as a tool call has, is also read with them undone. */
export function passagesOf(material: Material): string[][] {
  const unescaped = (text: string) =>
    text.replace(/\\(?:u([\da-f]{4})|[nrt])|&#?\w{2,6};/gi, (_, code) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : " ",
    );
  return material.flatMap((text) => [...new Set([text, unescaped(text)])]).map(tokensOf);
}

/** A test of whether some tokens stand in a row in one of the passages. */
export function searchIn(passages: string[][]): (tokens: string[]) => boolean {
  const whole = passages.map((tokens) => ` ${tokens.join(" ")} `).join("\n");
  const found = new Map<string, boolean>();
  return (tokens) => {
    const run = ` ${tokens.join(" ")} `;
    const isFound = cached(found, run, () => found.size >= MOST_SEARCHES || whole.includes(run));
    return tokens.length > 0 && isFound;
  };
}

/** A test of whether a piece of a reply stands in the material, however it is respaced. */
export function copiedFrom(material: Material): (piece: string) => boolean {
  let search: ReturnType<typeof searchIn> | undefined;
  return (piece) => {
    search ??= searchIn(passagesOf(material));
    return search(tokensOf(piece));
  };
}
