// From the right record to the right answer for each of the panel's items.

import { isUsable } from "../../reports/report.ts";
import { spelledAsCandidate } from "../../text/labels.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ListItem } from "../../verdict/verdict.ts";
import type { Tally } from "../kind.ts";
import type { Answers, List, Part } from "./field.ts";
import {
  ABSENT,
  COMPLETE,
  checkedIn,
  INCOMPLETE,
  itemNamesIn,
  NOT_STATED,
  nameOfWhole,
  PRESENT,
} from "./field.ts";
import { readFieldLabels } from "./labels.ts";
import { findPartners, type Listing, spellingOf } from "./match.ts";
import { itemsIn, listingAt } from "./polls.ts";
import { readSchema } from "./read-schema.ts";
import { meetsValue } from "./same-value.ts";

/**
 * The right items are matched to the panel's as a member's would be. One that is left over makes its
 * list incomplete, so a document is wrong even for an item that no member listed.
 */
export function labelItems(record: Poll, right: Answers, items: Item[]) {
  const polls = Object.fromEntries(items.map(({ name, poll }) => [name, poll]));
  const labels = new Map<string, string>();
  const reports = record.members.filter(isUsable);
  const spell = spellingOf(record, reports);

  /** `place` is undefined within an item that does not belong. */
  const label = (part: Part, prefix: string, place: string | undefined) => {
    for (const field of checkedIn(part)) {
      const name = prefix + field.path;
      const truth = place === undefined ? NOT_STATED : right.get(place + field.path);
      if (truth === undefined) continue;
      if (field.type === "list") labelList(field, name, listingsIn(right, field, place));
      else {
        // Stricter than for an open-ended question: as an invoice's number, "007" is not "7".
        const meets = (a: string, b: string) => meetsValue(field, a, b);
        labels.set(name, spelledAsCandidate(truth as string, polls[name]!, meets));
      }
    }
  };
  const labelList = (list: List, name: string, own: Listing[]) => {
    const listed = itemsIn(list, name, polls);
    const listingsOf = ({ listedBy }: ListItem) =>
      listedBy.map(({ id, place }) =>
        listingAt(list, reports.find((each) => each.id === id)!, place),
      );
    const partners = list.labels
      ? own.map(({ place }) => listed.findIndex(({ value }) => value === right.get(place)))
      : findPartners(list, listed.map(listingsOf), own, spell);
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
export function tallyItems(record: Poll, items: Item[], label: string, usual = "{}"): Tally {
  const polls = Object.fromEntries(items.map(({ name, poll }) => [name, poll]));
  const right = readFieldLabels(record.schema!, label, "invalid-run");
  const baseline = readFieldLabels(record.schema!, usual, "invalid-run");
  const tally: Tally = { groups: new Map(), lists: new Map() };
  const spell = spellingOf(record, record.members.filter(isUsable));

  /** `given` has each of the baseline's places, with the right one if there is one. */
  const count = (part: Part, places: string[], given: [string, string | undefined][]) => {
    for (const list of checkedIn(part)) {
      if (list.type !== "list" || !places.every((place) => right.has(place + list.path))) continue;
      const expected = places.flatMap((place) => itemNamesIn(right, place + list.path));
      const paired = given.flatMap(([own, place]): typeof given => {
        const listed = listingsIn(baseline, list, own);
        const truths = listingsIn(right, list, place).map((each) => [each]);
        const partners = findPartners(list, truths, listed, spell);
        return listed.map((each, i) => [each.place, truths[partners[i]!]?.[0]?.place]);
      });
      const areRight = paired.map(([, place]) => place !== undefined);
      tally.lists.set(list.name, { items: [], expected: expected.length, baseline: areRight });
      count(list.item, expected, paired);
    }
  };
  const gather = (part: Part, prefix: string) => {
    for (const field of checkedIn(part)) {
      const name = prefix + field.path;
      if (field.type !== "list") {
        tally.groups.set(name, field.name);
        continue;
      }
      tally.groups.set(nameOfWhole(name), `${field.name} is complete`);
      for (const item of itemsIn(field, name, polls)) {
        tally.groups.set(item.name, `${field.name}[${field.labels ? item.value : ""}]`);
        tally.lists.get(field.name)?.items.push(item.name);
        if (item.value === undefined) gather(field.item, item.name);
      }
    }
  };
  count(readSchema(record.schema!), [""], [["", ""]]);
  gather(readSchema(record.schema!), "");
  return tally;
}

/** A list's items within the item at `holder`. There are none if there is no such item. */
function listingsIn(answers: Answers, list: List, holder: string | undefined): Listing[] {
  const places = holder === undefined ? [] : itemNamesIn(answers, holder + list.path);
  return places.map((place) => ({ place, answers, probability: 1 }));
}
