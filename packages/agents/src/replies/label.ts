import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { type Material, tokensOf } from "./material.ts";

const NOT_A_LABEL = refuse("The reply must be one of the labels, and nothing else.");
const END_OF_THINKING = "</think>";
/** Some servers list the token that ended the turn. */
const CONTROL_TOKEN = /^<[^<>]+>$/;
const QUOTES_OR_GOES_ON = /^>|[:?]$/;

/**
 * Which of a reply's tokens is the label that it chose. `lines` are the options as shown: "A. Paris".
 * Only the rest of its line may follow, since "A: wrong" and "A good question" choose nothing.
 */
export function readLabel(
  tokens: readonly string[],
  lines: readonly string[],
  material: Material,
): Reading<number> {
  const from = tokens.findLastIndex((token) => token.trim() === END_OF_THINKING) + 1;
  // Some chat templates open the thinking in the prompt, but a lone tag may also be a quote.
  const isUnopened = from > 0 && !tokens.join("").trimStart().startsWith("<think>");
  if (isUnopened && material.some((text) => /\/\s*think/i.test(text))) return NOT_A_LABEL;

  const words = tokens.map((token, i) => (i < from || CONTROL_TOKEN.test(token) ? "" : token));
  const at = words.findIndex((word) => /[\p{L}\p{N}]/u.test(word));
  const label = words[at]?.replace(/[^\p{L}\p{N}]/gu, "");
  const line = lines.find((each) => each.startsWith(`${label}. `));
  const said = words.join("").trim();
  return line && !QUOTES_OR_GOES_ON.test(said) && opens(said, line) ? accept(at) : NOT_A_LABEL;
}

/** A capped reply can stop within a word, but a lone letter there may be another label. */
function opens(said: string, line: string): boolean {
  const start = tokensOf(said);
  const boundary = start.at(-1)?.length === 1 ? " " : "";
  return `${tokensOf(line).join(" ")} `.startsWith(start.join(" ") + boundary);
}
