import type { StatedValue, Statement } from "@credalgraph/core/internal";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { type Attempt, choose } from "../../replies/choose.ts";
import { readRationale } from "../../replies/index.ts";
import { copiedFrom, type Material, QUOTED, written } from "../../replies/material.ts";
import { parseReply } from "../../replies/syntax/document.ts";
import { parseAmount } from "../../replies/syntax/numbers.ts";
import { type Fields, isFields, isText, outside, type Value } from "../../replies/syntax/value.ts";

const CLAIM_KEY = /^(?:c|claim)?[ _#-]?(\d+)$/i;
const NO_CLAIM = /^no[ _-]claim$/i;
const CHANCE_KEY = /^(?:p|prob|probability|supported)$/i;

/** What a function returned: each claim's probability of being supported, or null for no claim. */
export function readReturnedRatings(returned: unknown, count: number): Reading<Statement> {
  if (Array.isArray(returned) && returned.length === count) return statementOf([...returned]);
  return refuse(`Return a list with a probability, or null, for each of the ${count} claims.`);
}

/** What a model's reply states of each claim. Like any reply, it may not be a quote of the material. */
export function readClaimsReply(
  reply: string,
  count: number,
  material: Material,
  wantsRationale: boolean,
): Reading<Statement> {
  const parsed = parseReply(reply);
  if (!parsed.ok) return parsed;
  const { text, blocks, isAll } = parsed.value;
  const isCopied = copiedFrom(material);
  const holdsJson = material.some((each) => each.includes("{"));
  const attempts = blocks.flatMap((block) =>
    ratingsIn(block.value).map((ratings): Attempt<Statement> => {
      const isQuote = (holdsJson || !isAll(block)) && isCopied(written(ratings));
      return { ...block, reading: isQuote ? QUOTED : readRatings(ratings, count) };
    }),
  );
  const reading =
    choose(attempts, outside(text, blocks)) ??
    refuse(
      'Send one JSON object with a probability for every claim, such as {"C1": <probability>}.',
    );
  const rationale = reading.ok && wantsRationale && readRationale(reply, material);
  return reading.ok && rationale ? accept({ ...reading.value, rationale }) : reading;
}

/** The objects that are keyed by claims, however they are wrapped. */
function ratingsIn(value: Value): Fields[] {
  if (isText(value)) return [];
  if (!isFields(value)) return value.flatMap(ratingsIn);
  if (value.fields.some(([key]) => CLAIM_KEY.test(key))) return [value];
  return value.fields.flatMap(([, inner]) => ratingsIn(inner));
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
    else if (typeof chance === "number" && chance >= 0 && chance <= 1) {
      fields[i + 1] = [
        { answer: "supported", probability: chance },
        { answer: "unsupported", probability: Number((1 - chance).toFixed(12)) },
      ];
    } else return refuse(`Claim ${i + 1} has no probability from 0 to 1; cover every claim.`);
  }
  return accept({ fields });
}
