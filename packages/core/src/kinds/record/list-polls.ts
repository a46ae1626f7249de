// A list as items: whether each thing that a member listed belongs, and whether any is missing.

import { largest, sum } from "../../numbers.ts";
import type { UsableReport } from "../../reports/report.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ListItem } from "../../verdict/verdict.ts";
import { reportsOnItem } from "../whole.ts";
import type { List, Part } from "./field.ts";
import { ABSENT, COMPLETE, INCOMPLETE, isField, labelsOf, nameOfWhole, PRESENT } from "./field.ts";
import { type Listing, matchItems, type Spell, titleOf } from "./match.ts";
import { bySupport, likeliestIn, placesIn, statedIn, supportFor } from "./stated.ts";

/** Where a member's report has an item, and the chance that it gives the item of being there. */
export interface Source {
  report: UsableReport;
  place: string;
  probability: number;
}

/** The record itself, or one item of a list. */
export interface Holder {
  record: Poll;
  /** Its name, which is empty for the record. */
  prefix: string;
  /** The members whose answers become candidates. */
  sources: Source[];
}

export function listPolls(
  list: List,
  { record, prefix, sources }: Holder,
  spell: Spell,
  pollsIn: (part: Part, holder: Holder) => Item[],
): Item[] {
  const name = prefix + list.path;
  // In the order of their ids, so that the order of the panel changes nothing.
  const byId = sources.toSorted((a, b) => (a.report.id < b.report.id ? -1 : 1));
  const lists = byId.map(({ report, place, probability }) =>
    placesIn(report, place + list.path).map((own) => listingAt(list, report, own, probability)),
  );
  const presence = (itemName: string, listings: Source[]) => ({
    name: itemName,
    poll: twoWayPoll(record, [PRESENT, ABSENT], listings),
  });
  const labels = labelsOf(list);
  if (labels) {
    return labels.map((label) => {
      const listings = lists.flat().filter(({ place, answers }) => answers.get(place) === label);
      return presence(nameOfItem(name, label), listings);
    });
  }

  const matched = matchItems(list, lists, spell);
  const items = nameItems(list, name, matched);
  const polls = items.flatMap((item, i) => [
    presence(item.name, matched[i]!),
    ...(isField(list.item)
      ? []
      : pollsIn(list.item, { record, prefix: item.name, sources: matched[i]! })),
  ]);
  const doubts = sources.map(({ report, place, probability }) => {
    const complete = supportFor(COMPLETE, statedIn(report, nameOfWhole(place + list.path)));
    return { report, probability: probability * (1 - complete) };
  });
  const whole = twoWayPoll(record, [INCOMPLETE, COMPLETE], doubts);
  return [...polls, { name: nameOfWhole(name), poll: { ...whole, listed: items } }];
}

/** A list's items, from its polls or its verdicts. Those of a set are its labels. */
export function itemsIn(list: List, name: string, polls: ReadonlyMap<string, Poll>): ListItem[] {
  const labels = labelsOf(list);
  if (!labels) return polls.get(nameOfWhole(name))?.listed ?? [];
  return labels.map((value) => ({ name: nameOfItem(name, value), value, listedBy: [] }));
}

export function listingAt(list: List, report: UsableReport, place: string, outer = 1) {
  const own = sum(statedIn(report, place).map(({ probability }) => probability));
  const answers = likeliestIn(report, list.item, place);
  return { report, place, answers, probability: outer * own };
}

/** A repeat is numbered: `lines[A-7]`, `lines[A-7 #2]`. */
function nameItems(list: List, listName: string, items: (Source & Listing)[][]): ListItem[] {
  const taken = new Set<string>();
  return items.map((listings) => {
    const [title = ""] = bySupport(
      listings.map((each) => ({ answer: titleOf(list, each), probability: each.probability })),
    );
    let name = nameOfItem(listName, title);
    for (let count = 2; taken.has(name); count++) name = nameOfItem(listName, `${title} #${count}`);
    taken.add(name);
    const listedBy = listings.map(({ report, place }) => ({ id: report.id, place }));
    return { name, ...(isField(list.item) && { value: title }), listedBy };
  });
}

/** The space keeps a title such as `a].b[c` from naming a part of another item. */
function nameOfItem(list: string, title: string): string {
  return `${list}[${title.replace(/\](?=[.[])/g, "] ")}]`;
}

/** Each source gives the first candidate its probability. Any other member gives it none. */
function twoWayPoll(record: Poll, candidates: string[], sources: Omit<Source, "place">[]): Poll {
  const members = reportsOnItem(record.members, (report) => {
    const own = sources.filter((source) => source.report === report);
    const chance = largest([0, ...own.map(({ probability }) => probability)]);
    return [chance, 1 - chance].map((each) => Number(each.toFixed(12)));
  });
  return { candidates, noneOfThese: null, members };
}
