// A record as items: each field is a question, as is whether each thing that a member listed
// belongs, and whether any is missing.

import { noneOfTheseBeside } from "../../belief/none-of-these.ts";
import { largest, sum } from "../../numbers.ts";
import { isUsable, type Report, type UsableReport } from "../../reports/report.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ListItem } from "../../verdict/verdict.ts";
import { reportsOnItem } from "../whole.ts";
import type { Field, List, Part } from "./field.ts";
import {
  ABSENT,
  answersTo,
  COMPLETE,
  checkedIn,
  INCOMPLETE,
  isField,
  NOT_STATED,
  nameOfWhole,
  PRESENT,
} from "./field.ts";
import { type Listing, matchItems, spellingOf, titleOf } from "./match.ts";
import { readSchema } from "./read-schema.ts";
import { commonSpelling } from "./same-value.ts";
import { bySupport, likeliestIn, placesIn, statedIn, supportFor } from "./stated.ts";

/** Where a member's report has an item, and the chance that it gives the item of being there. */
interface Source {
  report: UsableReport;
  place: string;
  probability: number;
}

/** Only the answers of the members in `heard`, by default all, become candidates. */
export function recordPolls(record: Poll, heard?: readonly string[]): Item[] {
  const proposers = record.members.filter(isUsable).filter(({ id }) => heard?.includes(id) ?? true);
  const spell = spellingOf(record, proposers);
  // A list's items are those of the members heard, so the others' reports say nothing of them.
  const members = record.members.map(
    (report): Report =>
      isUsable(report) && !proposers.includes(report)
        ? { id: report.id, status: "skipped" }
        : report,
  );

  /** `prefix` is the name of the item that holds the part, and empty for the record itself. */
  const pollsIn = (part: Part, prefix: string, sources: Source[]): Item[] =>
    checkedIn(part).flatMap((field) => {
      const name = prefix + field.path;
      if (field.type === "list") return listPolls(field, name, sources);
      return { name, poll: fieldPoll(field, prefix ? { ...record, members } : record, sources) };
    });

  const listPolls = (list: List, name: string, sources: Source[]): Item[] => {
    // In the order of their ids, so that the order of the panel changes nothing.
    const byId = sources.toSorted((a, b) => (a.report.id < b.report.id ? -1 : 1));
    const lists = byId.map(({ report, place, probability }) =>
      placesIn(report, place + list.path).map((own) => listingAt(list, report, own, probability)),
    );
    const presenceOf = (listings: Source[]) => twoWayPoll(members, [PRESENT, ABSENT], listings);
    if (list.labels) {
      return list.labels.map((label) => {
        const listings = lists.flat().filter(({ place, answers }) => answers.get(place) === label);
        return { name: nameOfItem(name, label), poll: presenceOf(listings) };
      });
    }

    const matched = matchItems(list, lists, spell);
    const listed = nameItems(list, name, matched);
    const polls = listed.flatMap((item, i) => [
      { name: item.name, poll: presenceOf(matched[i]!) },
      ...(isField(list.item) ? [] : pollsIn(list.item, item.name, matched[i]!)),
    ]);
    const doubts = sources.map(({ report, place, probability }) => {
      const complete = supportFor(COMPLETE, statedIn(report, nameOfWhole(place + list.path)));
      return { report, probability: probability * (1 - complete) };
    });
    const whole = twoWayPoll(members, [INCOMPLETE, COMPLETE], doubts);
    return [...polls, { name: nameOfWhole(name), poll: { ...whole, listed } }];
  };

  const sources = proposers.map((report) => ({ report, place: "", probability: 1 }));
  return pollsIn(readSchema(record.schema!), "", sources);
}

function fieldPoll(field: Field, record: Poll, sources: Source[]): Poll {
  const proposers = sources.map(({ report }) => report);
  const heard = bySupport(proposers.flatMap((report) => writtenBy(report, field, sources)));
  const merged = (record.merged ?? [])
    .filter((group) => group.field === field.name)
    .flatMap(({ candidate, wordings }) => {
      // A live panel would know only the wordings of the members that it has heard.
      const all = [candidate, ...wordings];
      const first = heard.find((answer) => all.includes(answer));
      if (first === undefined) return field.isInList ? [] : { candidate, wordings };
      return { candidate: first, wordings: all.filter((wording) => wording !== first) };
    });
  const spelled = commonSpelling(field, heard);
  const statedBy = (report: UsableReport) =>
    writtenBy(report, field, sources).map(({ answer, probability }) => ({
      answer:
        merged.find(({ wordings }) => wordings.includes(answer))?.candidate ?? spelled(answer),
      probability,
    }));
  const isOpen = field.type !== "choice";
  const stated = isOpen ? bySupport(proposers.flatMap(statedBy)) : answersTo(field);
  const answers = isOpen || field.isInList ? [...new Set([...stated, NOT_STATED])] : stated;
  const noneOfThese = isOpen || record.noneOfThese ? noneOfTheseBeside(answers) : null;

  const members = reportsOnItem(record.members, (report) => {
    const own = statedBy(report);
    const probabilities = answers.map((answer) => supportFor(answer, own));
    if (noneOfThese) probabilities.push(Math.max(0, Number((1 - sum(probabilities)).toFixed(12))));
    return probabilities;
  });
  const candidates = noneOfThese ? [...answers, noneOfThese] : answers;
  return { candidates, noneOfThese, members, ...(merged.length > 0 && { merged }) };
}

/** A field of an item has a value only if the item belongs, and is otherwise not stated. */
function writtenBy(report: UsableReport, field: Field, sources: Source[]) {
  if (!field.isInList) return statedIn(report, field.name);
  const source = sources.find((each) => each.report === report);
  if (!source) return [{ answer: NOT_STATED, probability: 1 }];
  const stated = statedIn(report, source.place + field.path).map(({ answer, probability }) => ({
    answer,
    probability: probability * source.probability,
  }));
  return [...stated, { answer: NOT_STATED, probability: 1 - source.probability }];
}

/** Each source gives the first candidate its probability. Any other member gives it none. */
function twoWayPoll(reports: Report[], answers: string[], sources: Omit<Source, "place">[]): Poll {
  const members = reportsOnItem(reports, (report) => {
    const own = sources.filter((source) => source.report === report);
    const chance = largest([0, ...own.map(({ probability }) => probability)]);
    return [chance, 1 - chance].map((each) => Number(each.toFixed(12)));
  });
  return { candidates: answers, noneOfThese: null, members };
}

/** A list's items, from its polls or its verdicts. Those of a set are its labels. */
export function itemsIn({ labels }: List, name: string, polls: Record<string, Poll>): ListItem[] {
  if (!labels) return polls[nameOfWhole(name)]?.listed ?? [];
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
