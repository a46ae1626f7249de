// Which items of several lists are the same item. It goes by what they hold, never by position.

import { cached } from "../../cached.ts";
import { largest, sum } from "../../numbers.ts";
import { shortHash } from "../../random.ts";
import type { UsableReport } from "../../reports/report.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { Answers, Field, List, Part } from "./field.ts";
import { checkedIn, isField, itemNamesIn, NOT_STATED } from "./field.ts";
import { commonSpelling, meetsValue } from "./same-value.ts";
import { allStatedIn } from "./stated.ts";

/** An item as one member, or one label, lists it. */
export interface Listing {
  /** Its name in `answers`. */
  place: string;
  answers: Answers;
  probability: number;
}

/** One spelling for all the wordings of an answer. */
export type Spell = (field: Field, answer: string) => string;

type Traits = ReturnType<typeof traitsOf>;

/** Spells an answer as the members' other wordings of it are, and a label as the answer that it means. */
export function spellingOf({ merged = [] }: Poll, reports: readonly UsableReport[]): Spell {
  const known = new WeakMap<Field, Map<string, string>>();
  const spellingsOf = (field: Field) => {
    const stated = reports.flatMap((report) => allStatedIn(report, field)).flat();
    const answers = [...new Set(stated.map(({ answer }) => answer))];
    const common = commonSpelling(field, answers);
    const spellings = new Map(answers.map((answer) => [answer, common(answer)]));
    for (const { candidate, wordings } of merged.filter((group) => group.field === field.name))
      for (const wording of wordings) spellings.set(wording, candidate);
    return spellings;
  };
  return (field, answer) => {
    const spellings = cached(known, field, spellingsOf);
    const meant = () => [...spellings].find(([stated]) => meetsValue(field, answer, stated))?.[1];
    return spellings.get(answer) ?? ((answer !== NOT_STATED && meant()) || answer);
  };
}

/** The distinct items, each as the members list it, in the order that most members give. */
export function matchItems<Each extends Listing>(list: List, lists: Each[][], spell: Spell) {
  const items: Each[][] = [];
  for (const listings of lists) {
    const known = [...items];
    let next = 0;
    for (const [i, partner] of findPartners(list, known, listings, spell).entries()) {
      const item = known[partner] ?? [];
      if (partner < 0) items.splice(next, 0, item);
      item.push(listings[i]!);
      next = items.indexOf(item) + 1;
    }
  }
  return sortByMajority(items, lists);
}

/** For each listing, the index of the item that it is, or −1. The most alike are paired first. */
export function findPartners(list: List, items: Listing[][], listings: Listing[], spell: Spell) {
  const traitsIn = (listing: Listing) => traitsOf(list, listing, spell);
  const own = listings.map(traitsIn);
  const pairs = items.flatMap((item, index) => {
    const traits = item.map(traitsIn);
    const support = sum(item.map(({ probability }) => probability));
    return own.flatMap((each, i) => {
      const likeness = largest(traits.map((other) => likenessOf(list, each, other)));
      return likeness > 0 ? { index, i, likeness, weight: support * listings[i]!.probability } : [];
    });
  });
  const partners = listings.map(() => -1);
  const taken = new Set<number>();
  for (const { index, i } of pairs.sort((a, b) => b.likeness - a.likeness || b.weight - a.weight)) {
    if (partners[i]! >= 0 || taken.has(index)) continue;
    partners[i] = index;
    taken.add(index);
  }
  return partners;
}

/** What an item is called: its key, or else the first value that it states. */
export function titleOf(list: List, listing: Listing): string {
  const key = keyFieldsOf(list).flatMap((field) => valuesIn(field, listing.place, listing.answers));
  const shown =
    key.length > 0 ? key : valuesIn(list.item, listing.place, listing.answers).slice(0, 1);
  return shown.map(({ answer }) => answer).join(", ") || (isField(list.item) ? NOT_STATED : "item");
}

/** Without `matchBy`, the first text of an item is taken to name it. */
function keyFieldsOf({ matchBy, item }: List): Field[] {
  if (matchBy.length > 0) return matchBy;
  const checked = checkedIn(item).filter(isField);
  return [...checked.filter(({ type }) => type === "string"), ...checked].slice(0, 1);
}

/** Its `key` is undefined if it states none of the key's fields. */
function traitsOf(list: List, { place, answers }: Listing, spell: Spell) {
  const spelled = (part: Part) =>
    valuesIn(part, place, answers).map(
      ({ field, answer }) => `${field.name}=${spell(field, answer)}`,
    );
  const key = keyFieldsOf(list).flatMap(spelled);
  const values = new Set(spelled(list.item));
  /** All of it, the repeats and the nesting in its own lists included. */
  const contentOf = (part: Part, prefix: string): unknown[] =>
    checkedIn(part).map((field) => {
      const name = prefix + field.path;
      if (field.type !== "list")
        return spell(field, (answers.get(name) as string | undefined) ?? NOT_STATED);
      return itemNamesIn(answers, name)
        .map((item) => shortHash(JSON.stringify(contentOf(field.item, item))))
        .sort();
    });
  const content = JSON.stringify(contentOf(list.item, place));
  return { key: key.length > 0 ? JSON.stringify(key) : undefined, values, content };
}

/** The checked values that a part states, those in its own lists included. */
function valuesIn(part: Part, place: string, answers: Answers): { field: Field; answer: string }[] {
  return checkedIn(part).flatMap((field) => {
    const name = place + field.path;
    if (field.type === "list")
      return itemNamesIn(answers, name).flatMap((item) => valuesIn(field.item, item, answers));
    const answer = answers.get(name);
    return typeof answer === "string" && answer !== NOT_STATED ? { field, answer } : [];
  });
}

/** Zero unless they have the same key, or share most of their values and `matchBy` allows it. */
function likenessOf({ matchBy }: List, a: Traits, b: Traits): number {
  if (matchBy.length > 0 && a.key !== b.key) return 0;
  if (a.content === b.content) return 3;
  const most = Math.max(a.values.size, b.values.size);
  const shared =
    most === 0 ? 1 : [...a.values].filter((value) => b.values.has(value)).length / most;
  if (a.key !== undefined && a.key === b.key) return 1 + shared;
  return shared > 0.5 ? shared : 0;
}

/** Members' orders can form a cycle, so an item only moves past neighbours that it outvotes. */
function sortByMajority<Each>(items: Each[][], lists: Each[][]): Each[][] {
  const lead = (a: Each[], b: Each[]) =>
    sum(
      lists.map((listings) => {
        const [i, k] = [a, b].map((item) => listings.findIndex((each) => item.includes(each)));
        return i! < 0 || k! < 0 ? 0 : Math.sign(k! - i!);
      }),
    );
  const sorted: Each[][] = [];
  for (const item of items) {
    const after = sorted.findLastIndex((earlier) => lead(item, earlier) <= 0);
    sorted.splice(after + 1, 0, item);
  }
  return sorted;
}
