import { type Bound, boundNamed, isNumeric, parseRange } from "../syntax/numbers.ts";
import { bare } from "../syntax/text.ts";
import { isText, type KeyValue, type Value } from "../syntax/value.ts";

/** One value given to one name, both as written. Without `bound` it is a point value. */
export type Claim = { name: string; text: string; bound?: Bound };

/** Claims made together. If they were nested, `heading` is their key and `nested` their value. */
export type StatedClaims = { claims: Claim[]; heading?: string; nested?: Value };

/** A statement, and where it stands in the reply. */
export type Placed = StatedClaims & { start: number; end: number };

const VALUE_KEY =
  /^(?:p|values|bounds)$|prob|posterior|possib|plausib|likelihood|chance|percent|score|price|interval|range|distribution/i;

/** Keys that models add beside the options, whose numbers belong to none of them. */
const ASIDE =
  /^(?:#|id|index|rank|no\.?|sum|total|check|confidence|certainty|uncertainty|entropy|(?:final |best )?(?:answer|choice)|reason|reasoning|rationale|explanation|notes?)(?:$|[ _])/i;

export function isAside(key: string): boolean {
  return ASIDE.test(bare(key));
}

/** Whether a key announces an option's numbers, as "probability" and "lower" do. */
export function holdsNumbers(key: string): boolean {
  return VALUE_KEY.test(key) || boundNamed(key) !== undefined;
}

export function isNumber(value: Value): boolean {
  return isText(value) && isNumeric(value);
}

/** What a value says of `name`: a number, a range, a pair, or an object that holds one of those. */
export function claimsOf(name: string, value: Value, bound?: Bound): Claim[] {
  const unreadable = [{ name, text: "", bound }];
  if (isText(value)) {
    const ends = bound ? [] : parseRange(value);
    return ends.length > 0 ? ends.map((end) => ({ name, ...end })) : [{ name, text: value, bound }];
  }
  if (Array.isArray(value)) {
    if (value.length === 1) return claimsOf(name, value[0]!, bound);
    if (value.length !== 2 || bound) return unreadable;
    return [...claimsOf(name, value[0]!, "lower"), ...claimsOf(name, value[1]!, "upper")];
  }
  // An echoed schema has a "minimum" and a "maximum" too.
  const isSchema = value.fields.some(
    ([key, type]) => key === "type" && /^(?:number|integer)/.test(String(type)),
  );
  if (isSchema) return unreadable;
  const claims = numberFields(value.fields).flatMap(([key, inner]) => {
    const inPercent = /%|percent/i.test(key);
    return claimsOf(name, inner, boundNamed(key) ?? bound).map((claim) =>
      inPercent && /^[\d.,]+$/.test(claim.text) ? { ...claim, text: `${claim.text}%` } : claim,
    );
  });
  return claims.length > 0 ? claims : unreadable;
}

/** The fields of an option's record that hold its numbers: by their keys, else by their content. */
function numberFields(fields: KeyValue[]): KeyValue[] {
  const named = fields.filter(([key]) => holdsNumbers(key));
  if (named.length > 0) return named;
  return fields.filter(([key, value]) => isNumber(value) && (!isAside(key) || /^conf/i.test(key)));
}
