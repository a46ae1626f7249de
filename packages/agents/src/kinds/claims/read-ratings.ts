import { isProbability } from "@credalgraph/core/helpers";
import type { StatedValue, Statement } from "@credalgraph/core/internal";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { type Material, readRationale } from "../../replies/index.ts";
import { readObject } from "../../replies/objects.ts";
import { parseAmount } from "../../replies/syntax/numbers.ts";
import { type Fields, isFields, isText, type Value } from "../../replies/syntax/value.ts";

const CLAIM_KEY = /^(?:c|claim)?[ _#-]?(\d+)$/i;
const NO_CLAIM = /^no[ _-]claim$/i;
const CHANCE_KEY = /^(?:p|prob|probability|supported)$/i;
/** Under such a key, the numbers may be the chances that the claims are false. */
const OPPOSITE_KEY = /un[ _-]?supp|not[ _-]?supp|contradict|hallucinat|false/i;
const FORM =
  'Send one JSON object with the probability that each claim is supported, such as {"C1": <probability>}.';

/** What a function returned: each claim's probability of being supported, or null for no claim. */
export function readReturnedRatings(returned: unknown, count: number): Reading<Statement> {
  if (Array.isArray(returned) && returned.length === count) return statementOf([...returned]);
  return refuse(`Return a list with a probability, or null, for each of the ${count} claims.`);
}

/** What a model's reply states of each claim. */
export function readClaimsReply(
  reply: string,
  count: number,
  material: Material,
  wantsRationale: boolean,
): Reading<Statement> {
  const reading =
    readObject(reply, material, {
      isWanted: ({ fields }) => fields.some(([key]) => CLAIM_KEY.test(key)),
      read: (ratings, wrappers) =>
        wrappers.some((key) => OPPOSITE_KEY.test(key)) ? refuse(FORM) : readRatings(ratings, count),
    }) ?? refuse(FORM);
  const rationale = reading.ok && wantsRationale && readRationale(reply, material);
  return reading.ok && rationale ? accept({ ...reading.value, rationale }) : reading;
}

function readRatings({ fields }: Fields, count: number): Reading<Statement> {
  const ratings = new Map<number, unknown>();
  for (const [key, value] of fields.filter(([key]) => CLAIM_KEY.test(key))) {
    const number = Number(CLAIM_KEY.exec(key)![1]);
    // A model that counts differently has given the other numbers to the wrong claims too.
    if (number < 1 || number > count)
      return refuse(`There is no C${number}; rate C1 to C${count}.`);
    if (ratings.has(number)) return refuse(`You gave C${number} twice; give each claim once.`);
    ratings.set(number, ratingIn(value));
  }
  return statementOf(Array.from({ length: count }, (_, i) => ratings.get(i + 1)));
}

/** From 0.9, "90%", "no claim" or {"probability": 0.9}. Undefined for anything else. */
function ratingIn(value: Value): number | null | undefined {
  if (isText(value)) return NO_CLAIM.test(value.trim()) ? null : parseAmount(value)?.value;
  const [only, ...more] = isFields(value) ? value.fields : [];
  return only && more.length === 0 && CHANCE_KEY.test(only[0]) ? ratingIn(only[1]) : undefined;
}

function statementOf(ratings: readonly unknown[]): Reading<Statement> {
  const fields: Record<string, StatedValue[]> = {};
  for (const [i, chance] of ratings.entries()) {
    if (chance === null) fields[i + 1] = [{ answer: "no claim", probability: 1 }];
    else if (isProbability(chance)) {
      fields[i + 1] = [
        { answer: "supported", probability: chance },
        { answer: "unsupported", probability: Number((1 - chance).toFixed(12)) },
      ];
    } else return refuse(`Claim ${i + 1} has no probability from 0 to 1; cover every claim.`);
  }
  return accept({ fields });
}
