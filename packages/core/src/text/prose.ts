// Prose is the same regardless of its spacing, a leading article and the case of its words.
import { FUNCTION } from "./maths.ts";
import { ungrouped } from "./number.ts";
import { unwrapped } from "./wrapping.ts";

/** "A minor", "a few" and "a or b" do not start with an article, and "The Who" is not "who". */
const ARTICLE =
  /^(?:the (?!who$|the$)|an? (?=\p{L}{2})(?!(?:major|minor|flat|sharp|positive|negative|plus|minus|squared|cubed|priori|posteriori|lot|few|little|level|and|or|to|is)\b|.* [b-z]\b))/iu;

/** Letters, with what belongs to them in "O'Brien", "X-ray", "U.S" and "C++". */
const WORD = /[\p{L}\p{M}]+(?:'\p{L}+|-\p{L}{3,}|(?<!\p{L}{2})(?:\.\p{L}(?!\p{L}))+|\+\+|#)?/gu;
/** Signs that prose does not use, and those that it does where code puts them: a.b, f(x), ls -r. */
const NOT_PROSE =
  /[^\p{L}\p{M}\p{N}\p{Sc}\p{So} %&!?,:;.()'+#—。・-]|\p{L}{2}\.\p{L}|\S\(|(?:^| )(?:--?|['.%$])\p{L}|(?<!\p{L}\+?)\+/u;
const FORMULA = new RegExp(String.raw`(?:^| )(?:${FUNCTION}) (?:\d+ ?)?\p{L}(?: |$)`, "iu");

const SHORT_WORD = /^(?:no|ok|of|in|to|on|at|is|go|my|an|by|or|up|de|la|st|dr|mr)$/i;
const CASELESS_SUFFIX = /^(?:[ap]m|k[mg]|cm|st|nd|rd|th|ad|bc|d|of|in|to)$/i;
/** mW and AaBb but not YouTube, userName but not iPhone, and the genotypes Aa and AABB. */
const SYMBOLS = [
  /^(?!.*\p{Ll}{3})(?=.*\p{Ll}).+\p{Lu}/u,
  /^\p{Ll}{2,}\p{Lu}/u,
  /^(?!ii$)(?:(.)\1)+$/i,
];
const ACRONYM_OR_WORD = /^(?:US|IT|WHO)$/;

/** The words without their article, unless the answer holds maths or code. */
export function proseOf(answer: string): string | undefined {
  const spaced = ungrouped(answer.replace(/\s+/g, " "));
  const text = unwrapped(spaced.replace(ARTICLE, ""));
  return FORMULA.test(spaced) || NOT_PROSE.test(text) ? undefined : text;
}

/** Case is meaning in symbols and units. In a letter or two it is, unless all the text was recased. */
export function sameProse(a: string, b: string): boolean {
  if (!sameLetters(a, b) || [a, b].some((text) => ACRONYM_OR_WORD.test(text))) return false;
  const others = b.match(WORD) ?? [];
  const recased = Array.from(a.matchAll(WORD), ({ 0: word, index }, at) => {
    const isUnit = /\d ?$/.test(a.slice(Math.max(0, index - 2), index));
    return { word, other: others[at] ?? "", isUnit };
  }).filter(({ word, other }) => word !== other);
  const isAllRecased =
    recased.some(({ word }) => word.length > 2) &&
    [a, b].some((text) => text === text.toLowerCase() || text === text.toUpperCase());
  return recased.every(({ word, other, isUnit }) => {
    if (SYMBOLS.some((symbol) => symbol.test(word) || symbol.test(other))) return false;
    if (isUnit && /^(?:..?|cal)$/i.test(word)) return CASELESS_SUFFIX.test(word);
    return Math.min(word.length, other.length) > 2 || SHORT_WORD.test(word) || isAllRecased;
  });
}

/** Capitals can lose a distinction (Straße, STRASSE), so they count only against capitals. */
function sameLetters(a: string, b: string): boolean {
  const lower = (text: string) => text.replaceAll("İ", "i").toLowerCase();
  return lower(a) === lower(b) || a.toUpperCase() === b || a === b.toUpperCase();
}
