// What one member stated of a record. Its report numbers a list's items in the member's own order:
// `lines[0]` holds the chance that the item belongs, and `lines[0].price` its price if it does.

import { invalidReport, quote } from "../../errors.ts";
import { checkLimit } from "../../limits.ts";
import { sum } from "../../numbers.ts";
import type { StatedValue, UsableReport } from "../../reports/report.ts";
import { type Answers, fieldsIn, NOT_STATED, type Part } from "./field.ts";
import { SCHEMA_LIMITS } from "./read-schema.ts";

export function statedIn({ id, fields = {} }: UsableReport, name: string): StatedValue[] {
  const stated = fields?.[name];
  const isStated = (each: StatedValue) => typeof each?.answer === "string" && each.probability >= 0;
  if (Array.isArray(stated) && stated.every(isStated)) return stated;
  const fix = "Give a list of { answer, probability } under `fields`.";
  throw invalidReport(`${quote(id)} states nothing of ${quote(name)}. ${fix}`);
}

/** The names, in its report, of the items that a member lists. */
export function placesIn({ fields }: UsableReport, list: string): string[] {
  const places: string[] = [];
  while (fields?.[`${list}[${places.length}]`]) places.push(`${list}[${places.length}]`);
  checkLimit(places.length, SCHEMA_LIMITS.items, `items in ${quote(list)}`);
  return places;
}

/** A member's likeliest answers to a part at `place`. They are named as if it stood at `prefix`. */
export function likeliestIn(report: UsableReport, part: Part, place: string, prefix = place) {
  const answers: Answers = new Map();
  const copy = (inner: Part, from: string, to: string) => {
    for (const field of fieldsIn(inner)) {
      const [source, name] = [from + field.path, to + field.path];
      if (field.type !== "list") {
        answers.set(name, bySupport(statedIn(report, source))[0] ?? NOT_STATED);
        continue;
      }
      const places = placesIn(report, source);
      const names = places.map((_, i) => `${name}[${i}]`);
      answers.set(name, names);
      for (const [i, each] of places.entries()) copy(field.item, each, names[i]!);
    }
  };
  copy(part, place, prefix);
  return answers;
}

/** All that a member stated of a field, in whichever items hold it. */
export function allStatedIn(report: UsableReport, { name }: Part): StatedValue[][] {
  const isOfField = (place: string) => place === name || place.replace(/\[\d+\]/g, "[]") === name;
  const isInList = name.includes("[]");
  const places = isInList ? Object.keys(report.fields ?? {}).filter(isOfField) : [name];
  // In a list of values, the field's own name holds the chance that the list is complete.
  const isWhole = (place: string) => place.endsWith("[]") && name.endsWith("[]");
  return places.filter((place) => !isWhole(place)).map((place) => statedIn(report, place));
}

/** The distinct answers, likeliest first, whatever the order of the members. */
export function bySupport(stated: readonly StatedValue[]): string[] {
  return [...new Set(stated.map(({ answer }) => answer))]
    .map((answer) => ({ answer, support: Number(supportFor(answer, stated).toFixed(9)) }))
    .sort((a, b) => b.support - a.support || (a.answer < b.answer ? -1 : 1))
    .map(({ answer }) => answer);
}

export function supportFor(answer: string, stated: readonly StatedValue[]): number {
  return sum(stated.filter((each) => each.answer === answer).map((each) => each.probability));
}
