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
import { findPartners, spellingOf } from "./match.ts";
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
      if (field.type === "list") labelList(field, name, Array.isArray(truth) ? truth : []);
      else
        labels.set(
          name,
          prefix ? spelledAs(polls.get(name)!, field, truth as string) : (truth as string),
        );
    }
  };
  const labelList = (list: List, name: string, places: string[]) => {
    const listed = itemsIn(list, name, polls);
    const own = places.map((place) => ({ place, answers: right, probability: 1 }));
    const partners = labelsOf(list)
      ? places.map((place) => listed.findIndex(({ value }) => value === right.get(place)))
      : findPartners(list, listingsOf(record, list, listed), own, spell);
    for (const [i, item] of listed.entries()) {
      const place = places[partners.indexOf(i)];
      labels.set(item.name, place === undefined ? ABSENT : PRESENT);
      if (item.value === undefined) label(list.item, item.name, place);
    }
    labels.set(nameOfWhole(name), partners.includes(-1) ? INCOMPLETE : COMPLETE);
  };
  label(readSchema(record.schema!), "", "");
  return labels;
}

/** How `eval` adds up a record's items: `lines[A-7].price` with every other `lines[].price`. */
export function tallyItems(record: Poll, right: Answers, items: Item[]): Tally {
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
  const count = (part: Part, places: string[]) => {
    for (const list of fieldsIn(part)) {
      const names = places.map((place) => place + list.path);
      if (list.type !== "list" || list.isUnchecked || !names.every((name) => right.has(name)))
        continue;
      const expected = names.flatMap((name) => itemNamesIn(right, name));
      tally.lists.set(list.name, { items: [], expected: expected.length });
      count(list.item, expected);
    }
  };
  count(readSchema(record.schema!), [""]);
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
