import { strip } from "@credalgraph/core/text";
import type { OptionIndex } from "../options.ts";
import { type Bound, boundNamed, isNumeric, splitBound } from "../syntax/numbers.ts";
import { bare, LIST_MARKER, linesOf } from "../syntax/text.ts";
import { type Claim, claimsOf, isAside, type Placed } from "./claim.ts";

type Entry = { name: string; text: string; intro?: string };

/** Where "A: 0.7, B: 0.3" divides: after a value and before a name. */
const NEXT_ENTRY =
  /(?<=[\d%)\]}"*])(?:[,;] ?(?:and )?| \| | and )(?= ?["'*(]{0,2}\p{L})|(?<=[\d%]) (?=[A-Z]{1,2} ?[:=])/u;
const SEPARATOR = /[:=≈→–—]|->| - |\s(?=-?[\d.([*])/g;
/** How many separators are tried from each end of an entry, which keeps long lines linear. */
const SEPARATORS_TRIED = 4;

/** Statements made as lists or in running text. A new one starts where an option comes again. */
export function statementsInLines(text: string, offer: OptionIndex): Placed[] {
  const statements: Placed[] = [];
  const filled = new Set<string>();
  /** Words about options, and numbers for unknown names, that the next entry takes along. */
  let pending: Claim[] = [];
  let inList = false;

  for (const { claims, ...place } of entriesIn(text, offer)) {
    const option = claims[0] && offer.find(claims[0].name);
    const numeric = claims.some((claim) => isNumeric(claim.text));
    if (option === undefined && !numeric) {
      [inList, pending] = [false, []];
    } else if (option === undefined || !numeric) {
      // A number for a label that was not offered counts even when it stands apart from the list.
      const joins = inList || (numeric && /^[A-Z]$/.test(claims[0]!.name));
      const list = joins ? statements.at(-1) : undefined;
      (list?.claims ?? pending).push(...claims);
    } else {
      const slots = claims.map(({ bound }) => `${option} ${bound}`);
      if (statements.length === 0 || slots.some((slot) => filled.has(slot))) {
        statements.push({ ...place, claims: [] });
        filled.clear();
      }
      const statement = statements.at(-1)!;
      for (const claim of pending.concat(claims)) statement.claims.push(claim);
      for (const slot of slots) filled.add(slot);
      statement.end = place.end;
      [inList, pending] = [true, []];
    }
  }
  return statements.map((each) => ({ ...each, claims: withoutRemarks(each.claims, offer) }));
}

/** Words about an option are only a remark if it has a number too. Otherwise they are its value. */
function withoutRemarks(claims: Claim[], offer: OptionIndex): Claim[] {
  const numbered = new Set(
    claims.filter(({ text }) => isNumeric(text)).map(({ name }) => offer.find(name)),
  );
  return claims.filter(({ name, text }) => isNumeric(text) || !numbered.has(offer.find(name)));
}

/** What each piece of each line claims, given the option or the bound that it stands under. */
function* entriesIn(text: string, offer: OptionIndex): Generator<Placed> {
  let subject: string | undefined;
  let bound: Bound | undefined;

  function claimsOfEntry({ name, text }: Entry): Claim[] {
    if (offer.has(name)) return claimsOf(name, text, bound);
    if (isAside(name)) return [];
    const isOfSubject = boundNamed(name) || /^probability$/i.test(name);
    if (subject && isOfSubject) return claimsOf(subject, text, boundNamed(name));
    const split = splitBound(bare(name));
    return claimsOf(split?.name ?? name, text, split?.bound);
  }

  for (const { line, start, end } of linesOf(text)) {
    const content = line.replace(/^[#>]+ /, "").replace(LIST_MARKER, "");
    for (const part of content.split(NEXT_ENTRY)) {
      const title = strip(part, " *:");
      const divided = entryOf(part, offer);
      const isTitle = offer.has(title) && !(divided && givesNumber(divided, offer));
      const entry = isTitle ? { name: title, text: "" } : divided;
      bound = boundNamed(title) ?? bound;
      const claims = entry ? claimsOfEntry(entry) : [];
      if (claims[0] && offer.has(claims[0].name)) subject = claims[0].name;
      yield { claims, heading: entry?.intro, start, end };
    }
  }
}

/** "A. Paris: 0.7" does, but "A. 12" may only repeat an option whose text is 12. */
function givesNumber({ name, text }: Entry, offer: OptionIndex): boolean {
  return isNumeric(text) && offer.has(name) && offer.find(name) !== offer.find(text);
}

/** Divides "A (Paris): 0.7" into a name and a value, at the separator that makes most sense. */
function entryOf(part: string, offer: OptionIndex): Entry | undefined {
  if (part.search(SEPARATOR) < 0) return undefined;
  const separators = [...part.matchAll(SEPARATOR)];
  separators.splice(SEPARATORS_TRIED, separators.length - 2 * SEPARATORS_TRIED);
  const splits = separators.map(({ 0: separator, index }) => {
    const explicit = separator.trim() !== "";
    const text = strip(part.slice(index + separator.length), ' *,}"');
    const name = strip(part.slice(0, index), " *:");
    return { name, text: explicit ? text : text.replace(/^\(([^(),]*)\)$/, "$1"), explicit };
  });
  const known = ({ name }: Entry) => offer.has(name);
  const numeric = splits.filter(({ text }) => isNumeric(text));
  return (
    numeric.findLast(known) ??
    numeric.map(afterIntro).find(known) ??
    numeric.find(({ name, explicit }) => explicit || boundNamed(name)) ??
    splits.findLast((split) => split.explicit && known(split))
  );
}

/** "Probabilities: A = 0.7" has words before its first name. */
function afterIntro({ name, text }: Entry): Entry {
  const [, intro = "", rest = ""] = /^(.*(?::| is | are ))(.*)/.exec(name) ?? [];
  return { name: rest.trim(), text, intro };
}
