// From the right record to the right answer for each of the panel's items.

import { isUsable, type UsableReport } from "../../reports/report.ts";
import { candidateMeeting } from "../../text/labels.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ListItem } from "../../verdict/verdict.ts";
import type { Tally } from "../kind.ts";
import type { Answers, Field, List, Part } from "./field.ts";
import {
  ABSENT,
  COMPLETE,
  fieldsIn,
  INCOMPLETE,
  itemNamesIn,
  labelsOf,
  NOT_STATED,
  nameOfWhole,
  PRESENT,
} from "./field.ts";
import { itemsIn, listingAt } from "./list-polls.ts";
import { findPartners, type Listing, spellingOf } from "./match.ts";
import { readSchema } from "./read-schema.ts";
import { meetsValue } from "./same-value.ts";

/**
 * The right items are matched to the panel's as a member's would be. One that is left over makes its
 * list incomplete, so a document is wrong even for an item that no member listed.
 */
export function labelItems(record: Poll, right: Answers, items: Item[]) {
  const polls = new Map(items.map(({ name, poll }) => [name, poll]));
  const labels = new Map<string, string>();
  const spell = spellingOf(record, record.members.filter(isUsable));

  /** `place` is undefined within an item that does not belong. */
  const label = (part: Part, prefix: string, place: string | undefined) => {
    for (const field of fieldsIn(part)) {
      const name = prefix + field.path;
      const truth = place === undefined ? NOT_STATED : right.get(place + field.path);
      if (truth === undefined || field.isUnchecked) continue;
      if (field.type === "list")
        labelList(field, name, place === undefined ? [] : listingsIn(right, place + field.path));
      else
        labels.set(
          name,
          prefix ? spelledAs(polls.get(name)!, field, truth as string) : (truth as string),
        );
    }
  };
  const labelList = (list: List, name: string, own: Listing[]) => {
    const listed = itemsIn(list, name, polls);
    const partners = labelsOf(list)
      ? own.map(({ place }) => listed.findIndex(({ value }) => value === right.get(place)))
      : findPartners(list, listingsOf(record, list, listed), own, spell);
    for (const [i, item] of listed.entries()) {
      const place = own[partners.indexOf(i)]?.place;
      labels.set(item.name, place === undefined ? ABSENT : PRESENT);
      if (item.value === undefined) label(list.item, item.name, place);
    }
    labels.set(nameOfWhole(name), partners.includes(-1) ? INCOMPLETE : COMPLETE);
  };
  label(readSchema(record.schema!), "", "");
  return labels;
}

/** How `eval` adds up a record's items: `lines[A-7].price` with every other `lines[].price`. */
export function tallyItems(record: Poll, items: Item[], right: Answers, baseline: Answers): Tally {
  const polls = new Map(items.map(({ name, poll }) => [name, poll]));
  const tally: Tally = { groups: new Map(), lists: new Map() };
  const gather = (part: Part, prefix: string) => {
    for (const field of fieldsIn(part)) {
      const name = prefix + field.path;
      if (field.type !== "list") tally.groups.set(name, field.name);
      if (field.type !== "list" || field.isUnchecked) continue;
      tally.groups.set(nameOfWhole(name), `${field.name} is complete`);
      for (const item of itemsIn(field, name, polls)) {
        tally.groups.set(item.name, `${field.name}[${labelsOf(field) ? item.value : ""}]`);
        tally.lists.get(field.name)?.items.push(item.name);
        if (item.value === undefined) gather(field.item, item.name);
      }
    }
  };
  const spell = spellingOf(record, record.members.filter(isUsable));
  /** `given` has each of the baseline's places, with the right one if there is one. */
  const count = (
    part: Part,
    places: string[],
    given: (readonly [string, string | undefined])[],
  ) => {
    for (const list of fieldsIn(part)) {
      const names = places.map((place) => place + list.path);
      if (list.type !== "list" || list.isUnchecked || !names.every((name) => right.has(name)))
        continue;
      const expected = names.flatMap((name) => itemNamesIn(right, name));
      const paired = given.flatMap(([own, place]) => {
        const listed = listingsIn(baseline, own + list.path);
        const truths = place === undefined ? [] : listingsIn(right, place + list.path);
        const partners = findPartners(
          list,
          truths.map((each) => [each]),
          listed,
          spell,
        );
        return listed.map((each, i) => [each.place, truths[partners[i]!]?.place] as const);
      });
      const areRight = paired.map(([, place]) => place !== undefined);
      tally.lists.set(list.name, { items: [], expected: expected.length, baseline: areRight });
      count(list.item, expected, paired);
    }
  };
  count(readSchema(record.schema!), [""], [["", ""]]);
  gather(readSchema(record.schema!), "");
  return tally;
}

function spelledAs(poll: Poll, field: Field, label: string): string {
  if (poll.candidates.includes(label)) return label;
  return candidateMeeting([label], poll, (a, b) => meetsValue(field, a, b)) ?? label;
}

function listingsOf({ members }: Poll, list: List, items: ListItem[]) {
  const reportOf = (id: string) => members.find((report) => report.id === id) as UsableReport;
  return items.map(({ listedBy }) =>
    listedBy.map(({ id, place }) => listingAt(list, reportOf(id), place)),
  );
}

function listingsIn(answers: Answers, list: string): Listing[] {
  return itemNamesIn(answers, list).map((place) => ({ place, answers, probability: 1 }));
}
