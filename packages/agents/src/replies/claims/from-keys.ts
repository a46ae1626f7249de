import { labelOf, type OptionIndex } from "../options.ts";
import { boundNamed, splitBound } from "../syntax/numbers.ts";
import { isFields, isText, type KeyValue, type Value } from "../syntax/value.ts";
import { type Claim, claimsOf, holdsNumbers, isAside, isNumber, NAME_KEY } from "./claim.ts";

/** {"A": 0.7}, {"A_lower": 0.4}, {"lower": {"A": 0.4}} and {"probabilities": [0.7, 0.3]}. */
export function claimsInKeys(fields: KeyValue[], offer: OptionIndex): Claim[] {
  const order = orderIn(fields, offer);
  return fields.flatMap(([key, value]) => {
    if (value === order) return [];
    if (isAside(key) && !(offer.has(key) && isNumber(value))) return [];
    if (offer.has(key)) {
      return isWrapper([key, value], offer) ? [] : claimsOf(fullName(key, value, offer), value);
    }
    const bound = boundNamed(key);
    if (Array.isArray(value) && holdsNumbers(key)) {
      if (value.length !== order.length || !value.flat().every(isNumber)) return [];
      return value.flatMap((item, at) => claimsOf(order[at]!, item, bound));
    }
    if (bound && isFields(value)) {
      return value.fields.flatMap(([name, inner]) => claimsOf(name, inner, bound));
    }
    const split = splitBound(key);
    return claimsOf(split?.name ?? key, value, split?.bound);
  });
}

/** Beside the options, a field may hold a statement of its own, even under a candidate's name. */
export function isWrapper([key, value]: KeyValue, offer: OptionIndex): boolean {
  if (isText(value) || boundNamed(key)) return false;
  if (!offer.has(key)) return true;
  return isFields(value) && value.fields.some(([name]) => offer.labels.includes(name));
}

/** Whom a list of numbers is about: the names listed beside it, or else the options as shown. */
function orderIn(fields: KeyValue[], offer: OptionIndex): string[] {
  const lists = fields.flatMap(([key, value]) =>
    Array.isArray(value) && !holdsNumbers(key) && value.every(isText) ? [value] : [],
  );
  // Where B was shown before A, a bare list could follow either order.
  const asShown = offer.labels.every((label, at) => label === labelOf(at)) ? offer.labels : [];
  return lists.find((list) => list.length > 1 && list.some(offer.has)) ?? asShown;
}

/** {"A": {"text": "Lyon", …}} and {"A": {"Lyon": 0.7}} name the option twice, and must agree. */
function fullName(key: string, value: Value, offer: OptionIndex): string {
  if (!isFields(value)) return key;
  const names = value.fields.flatMap(([field, inner]) => {
    if (NAME_KEY.test(field)) return isText(inner) ? [inner] : [];
    return isNumber(inner) && !holdsNumbers(field) ? [field] : [];
  });
  return offer.join(key, names.find(offer.has));
}
