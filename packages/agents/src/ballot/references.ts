// Options that point at others, such as "All of the above" and "Both A and B".
import { groupBy } from "@credalgraph/core/helpers";
import { says } from "@credalgraph/core/text";
import { labelOf } from "../replies/index.ts";
import { withoutLetter } from "./letters.ts";

/** Words that can join letters without favouring one, as "but not" does. */
const JOINING =
  /\b(?:both|either|neither|and|n?or|only|all|of|options?|choices?|answers?|are|is|correct|true)\b/gi;
const BY_LETTER =
  /(?<![\w'’])[A-Z]\)?(?:, ?| ?[&+、和与與或及とや와과] ?| (?:\p{L}{1,4} ){1,2})\(?[A-Z](?![\w'’])|\b(?:[Oo]ption|[Cc]hoice|[Aa]nswer|as|in) \(?(?:[A-Z]\b|[a-z]\))/u;
const BY_PLACE =
  /\b(?:the (?:above|below|former|latter)|(?:option|choice|answer)s? (?:above|below|\(?\d\b)|(?:previous|preceding|next|first|last)(?: two| three)? (?:option|choice|answer)s?|(?:both|neither) \(?\d\)? (?:and|nor) \(?\d)\b/i;

/**
 * The candidates, in groups that can change places without changing what any of them means. One
 * that points at others stays where it is, and those that it points at move among themselves.
 */
export function interchangeable(
  names: readonly string[],
  descriptions: readonly string[],
): number[][] {
  const labels = names.map((_, place) => labelOf(place));
  const pointers = names.flatMap((name, at) =>
    [name, descriptions[at]!].flatMap((text) => {
      const targets = targetsOf(withoutLetter(text, labels[at]!), at, labels);
      return targets ? [{ at, targets }] : [];
    }),
  );
  const relationsOf = (index: number) =>
    pointers.map(({ at, targets }) =>
      at === index || targets === "unknown" ? index : targets.includes(index),
    );
  return [...groupBy(names.keys(), (index) => relationsOf(index).join()).values()];
}

/** The places that an option points at, if it treats them all alike. */
function targetsOf(text: string, at: number, labels: string[]): number[] | "unknown" | undefined {
  const start = text.slice(0, 200);
  if (says("above", start)) return [...labels.keys()].slice(0, at);
  const rest = start.replace(JOINING, "");
  const places =
    rest.match(/[^\s,.&()]+/g)?.map((word) => labels.indexOf(word.toUpperCase())) ?? [];
  const isList = places.length > (rest === start ? 1 : 0) && !places.includes(-1);
  if (isList) return places;
  return BY_LETTER.test(start) || BY_PLACE.test(start) ? "unknown" : undefined;
}
