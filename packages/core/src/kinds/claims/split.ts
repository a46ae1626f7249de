import { limitExceeded } from "../../errors.ts";
import type { Passage } from "../../question/spec.ts";

const MOST_CLAIMS = 200;

/** These are usually followed by a capital or a digit, which otherwise starts a sentence. */
const TITLES =
  "Mr|Mrs|Ms|Mx|Dr|Prof|Rev|Hon|Sr|Sra|Jr|St|Mt|Ft|Gen|Gov|Sen|Rep|Pres|Lt|Col|Maj|Sgt|Capt|Det|Mme|Mlle|Hr|Fr|Inc|Ltd|Co|Corp|Bros|Dept|Univ|Ave|Blvd|Rd|Ph|vs?|cf|viz|al|approx|incl|esp|bzw";
const BEFORE_NUMBERS =
  "nos?|nr|figs?|eqs?|vol|ch|sec|art|para|pp?|ca?|est|tel|ext|max|min|rs|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec";
const ABBREVIATIONS = [
  new RegExp(String.raw`(?<![\p{L}\d])(?:${TITLES})\.`, "gu"),
  new RegExp(String.raw`(?<![\p{L}\d])(?:${BEFORE_NUMBERS})\.(?= ?\p{Sc}?\d)`, "giu"),
  // Initials, "U.S." and "e.g.", unless a word follows that nearly always opens a sentence.
  /(?<![\p{L}\d.°'’])(?:\p{Lu}\.|(?:\p{L}\.){2,6})(?!\p{L}\.| (?:The|An?|It|Its|He|She|They|We|You|This|That|These|There|In|But|However) )/gu,
];
const MARKER = String.raw`(?:[-*+•◦‣–]|\(?(?:\d{1,3}|[a-z]|[ivx]{2,5})[.)])[ \t]`;
/** With the indented lines that continue it. */
const LIST_ITEM = new RegExp(
  String.raw`^[ \t]*(?:#{1,6} |\*\*)?${MARKER}.*(?:\r?\n[ \t]+(?![ \t]|${MARKER}).+)*`,
  "gm",
);
const CODE_BLOCK = /^[ \t]*```[\s\S]*?```/gm;
/** A link, without the punctuation after it, or code within a line. */
const LITERAL = /https?:\/\/[!-~]*[\w/=]|`[^`\n]+`/g;
const CITATIONS = /([.!?])(?: ?\[[\^\w, ]{1,20}\]){1,20}(?![(\w])/g;
const WRAPPED_LINE = /(?<=[\p{L}\d,;] ?)\r?\n(?=\p{Ll})/gu;

/** Sentences, list items and blocks of code. Only white space lies outside them. */
export function splitIntoClaims(text: string): Passage["spans"] {
  const spans: Passage["spans"] = [];
  let [count, hasWords] = [0, true];
  const sentences = new Intl.Segmenter("en", { granularity: "sentence" });
  for (const { index, segment } of sentences.segment(hideFalseBreaks(text))) {
    const written = text.slice(index, index + segment.length);
    if (!written.trim()) continue;
    checkClaimCount(++count);
    const start = index + written.length - written.trimStart().length;
    const end = index + written.trimEnd().length;
    // A rule or a stray bracket is nothing to rate, so it joins its neighbour.
    const isWorded = /[\p{L}\p{N}]/u.test(written);
    if (spans.length > 0 && !(isWorded && hasWords)) spans.at(-1)![1] = end;
    else spans.push([start, end]);
    hasWords = isWorded || (hasWords && count > 1);
  }
  return spans;
}

export function checkClaimCount(count: number): void {
  if (count <= MOST_CLAIMS) return;
  const message = `The text has more than ${MOST_CLAIMS} claims, which is the limit. Check it in parts.`;
  throw limitExceeded(message);
}

/** A copy of the same length, without the full stops and line breaks that end no claim. */
function hideFalseBreaks(text: string): string {
  const hide = (match: string) => "X".repeat(match.length);
  const blocks = text.replace(CODE_BLOCK, hide).replace(LIST_ITEM, hide).replace(LITERAL, hide);
  return (
    ABBREVIATIONS.reduce((rest, pattern) => rest.replace(pattern, hide), blocks)
      .replace(CITATIONS, (match, stop) => hide(match.slice(1)) + stop)
      .replace(WRAPPED_LINE, (match) => " ".repeat(match.length))
      // Each empty line would be a segment, and they are slow to step through.
      .replace(/[\s\x85]{2,}/g, (gap) =>
        (/[\n\r\x85\u2028\u2029]/.test(gap) ? "\n" : " ").padEnd(gap.length),
      )
  );
}
