import { narrow } from "./syntax/text.ts";

const WRAPPERS = [
  "**",
  "__",
  "``",
  '""',
  "''",
  "“”",
  "‘’",
  "„“",
  "«»",
  "「」",
  "『』",
  "《》",
  "()",
  "¡!",
  "¿?",
];
/** Each pass takes off one layer, as in `**"Paris".**`. */
const MAX_LAYERS = 8;

/** A full stop, or a mark after a word: 5! and n! are factorials, and 0.3... goes on. */
const CLOSING_MARK = /(?<=[^.])[.。।,;]$|(?<=\p{L}{2})[!?]$/u;
/** "A minor", "a few" and "A + B" do not start with an article, and "The Who" is not "who". */
const ARTICLE =
  /^(?:the (?!who$|the$)(?=[\p{L}\p{N}"“*`])|an? (?=\p{L}{2})(?!(?:major|minor|flat|sharp|positive|negative|plus|minus|priori|posteriori|lot|few|little|level|and|or|to|is)\b))/iu;
/** 1,000,000 and 1 000 000, and the Indian 10,00,000. */
const GROUPED_DIGITS =
  /(?<![\d.,])[1-9](?:\d{0,2}(?:(?:,\d{3}){1,20}|(?: \d{3}){1,20})|\d?(?:,\d\d){1,20},\d{3})(?!,?\d)/g;

const WORD = /[\p{L}\p{M}]+/gu;
const PREFIXED_UNIT = /^[mMpP](?:[WVAJNTFHSBbgmsLlΩ]|Hz|Pa|Wh|Ah|eV)$|^[kKMGT][bB](?:ps)?$/;
const CASELESS_SUFFIX = /^(?:[ap]m|k[mg]|cm|st|nd|rd|th|ad|bc|d|of|in|to)$/i;
const FORMULA = /^(?:[A-Z][A-Za-z]|(?=.*[a-z])(?:[A-Z][a-z]?){2,12})$/;
const SHORT_WORD = /^(?:no|ok|of|in|to|on|at|is|go|my|de|la|st|dr|mr)$/i;
const ACRONYM_OR_WORD = /^(?:US|IT|WHO)$/;

/**
 * Whether two answers differ only in how they are written: case, a leading article, quotes and
 * Markdown around them, a closing full stop, Unicode forms or thousands separators. It leaves apart
 * what it doubts, since merging two different answers would hide a disagreement.
 *
 * @example
 * sameAnswer("The Pacific Ocean.", "pacific ocean"); // true
 * sameAnswer("1,000", "1000"); // true
 * sameAnswer("C", "C++"); // false
 * sameAnswer("5 mW", "5 MW"); // false
 */
export function sameAnswer(a: string, b: string): boolean {
  const [first, second] = [plainForm(a), plainForm(b)];
  if (first === second) return true;
  if (!sameLetters(first, second) || [first, second].some((text) => ACRONYM_OR_WORD.test(text)))
    return false;
  const others = second.match(WORD) ?? [];
  return [...first.matchAll(WORD)].every(({ 0: word, index }, at) => {
    const before = first.slice(Math.max(0, index - 2), index);
    return word === others[at] || !caseMatters([word, others[at] ?? ""], before);
  });
}

function plainForm(answer: string): string {
  const text = narrow(answer)
    .replace(/[\uff61-\uff9fﬀ-ﬆµ]+/g, (forms) => forms.normalize("NFKC"))
    .normalize("NFC")
    .replaceAll("\ufe0f", "")
    .replaceAll("–", "-")
    .replace(/\s+/g, " ")
    .replace(GROUPED_DIGITS, (number) => number.replace(/\D/g, ""));
  return peeled(peeled(text).replace(ARTICLE, "")).replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function peeled(text: string): string {
  let core = text.trim();
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    core = (isWrapped(core) ? core.slice(1, -1) : core.replace(CLOSING_MARK, "")).trim();
  }
  return core;
}

function isWrapped(text: string): boolean {
  const inner = text.slice(1, -1);
  if (!/[^*_]/.test(inner) || !WRAPPERS.includes(text[0]! + text.at(-1)!)) return false;
  // __init__ is a name, (0, 1) is an open interval, and the brackets of (a)(b) are not one pair.
  return !/^__[a-z_]+__$/.test(text) && !(text.startsWith("(") && /[(),]/.test(inner));
}

/** Capitals can lose a distinction (Straße, STRASSE), so they count only against capitals. */
function sameLetters(a: string, b: string): boolean {
  const lower = (text: string) => text.replaceAll("İ", "i").toLowerCase();
  return lower(a) === lower(b) || a.toUpperCase() === b || a === b.toUpperCase();
}

/** In flags (-r, -R), units (mW, MW) and chemical formulas (Co, CO), case is meaning. */
function caseMatters(spellings: [string, string], before: string): boolean {
  const [word] = spellings;
  const both = (pattern: RegExp) => spellings.every((spelling) => pattern.test(spelling));
  if (/(?:^| )-$|[\\%]$/.test(before) || both(PREFIXED_UNIT)) return true;
  if (/\d ?$/.test(before) && both(/^(?:..?|cal)$/i)) return !CASELESS_SUFFIX.test(word);
  return both(FORMULA) && !SHORT_WORD.test(word);
}
