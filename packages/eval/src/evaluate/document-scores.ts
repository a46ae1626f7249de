import { groupBy, largest, mean, smallest, sum } from "@credalgraph/core/helpers";
import { ratio } from "../format.ts";
import { PickSeries } from "./pick-series.ts";
import type { Pick as SystemPick } from "./picks.ts";
import type { Document } from "./scoreboard.ts";
import { type System, type SystemScore, scoreSystems } from "./systems.ts";

export interface FieldScore {
  name: string;
  /** The documents in which it is labelled. Within a list, the items. */
  rows: number;
  /** In the order of the evaluation's `systems`. */
  systems: Pick<SystemScore, "kind" | "name" | "answered" | "coverage" | "error">[];
}

export interface ListScore {
  name: string;
  /** The items that the labels hold, whether or not any member listed them. */
  items: number;
  systems: (Pick<SystemScore, "kind" | "name"> & {
    /** The share of the items given as present that are right. Null if none was given. */
    precision: number | null;
    /** The share of the right items that were given as present. Null if there are none. */
    recall: number | null;
  })[];
}

/** What `evaluate` adds for a run of records. */
export interface DocumentScores {
  /** The records that were accepted with every field, and how many of those have a wrong one. */
  whole: { accepted: number; errors: number };
  fields: FieldScore[];
  /** Absent if the records hold no list. */
  lists?: ListScore[];
}

/** Coverage and error count documents with any answered field. All else compares whole documents. */
export function scoreDocuments(byItem: readonly System[], documents: readonly Document[]) {
  const byDocument = byItem.map((system) => ({
    ...system,
    picks: new PickSeries(documents.map((each) => pickWhole(system, each))),
  }));
  const places = documents.map(({ items }) => items.map(({ place }) => place));
  const scores = scoreSystems(byDocument);
  for (const [i, score] of scores.systems.entries())
    Object.assign(score, scoreOn(byItem[i]!.picks, places));

  const gate = byDocument[0]!.picks;
  const accepted = gate.answered;
  const errors = accepted.filter((row) => gate.wrong[row]! > 0).length;
  const lists = scoreLists(byItem, documents);
  const found: DocumentScores = {
    whole: { accepted: accepted.length, errors },
    fields: scoreFields(byItem, documents),
    ...(lists.length > 0 && { lists }),
  };
  return { ...scores, documents: found };
}

function pickWhole({ kind, picks }: System, { items, isAccepted }: Document): SystemPick {
  const own = items.map(({ place }) => picks.at(place));
  return {
    wrong: largest(own.map(({ wrong }) => wrong)),
    confidence: smallest(own.map(({ confidence }) => confidence)),
    isAnswered: kind === "gate" ? isAccepted : own.every(({ isAnswered }) => isAnswered),
  };
}

function scoreFields(systems: readonly System[], documents: readonly Document[]): FieldScore[] {
  const all = documents.flatMap(({ items }) => items);
  return [...groupBy(all, ({ field }) => field)].map(([name, items]) => {
    const places = items.map(({ place }) => [place]);
    const scores = systems.map(({ picks, ...system }) => ({
      ...system,
      ...scoreOn(picks, places),
    }));
    return { name, rows: items.length, systems: scores };
  });
}

function scoreLists(systems: readonly System[], documents: readonly Document[]): ListScore[] {
  const all = documents.flatMap(({ lists }) => lists);
  return [...groupBy(all, ({ name }) => name)].map(([name, lists]) => {
    const items = sum(lists.map(({ expected }) => expected));
    const baseline = lists.flatMap((list) => list.baseline);
    const scores = systems.map(({ picks, ...system }) => {
      const errorsOn = (kind: "right" | "wrong") =>
        lists.flatMap((list) => errorsAt(picks, list[kind]));
      // A baseline is counted apart, since the items that it alone lists have no picks.
      const [found, extra] =
        system.kind === "baseline"
          ? [sum(baseline.map(Number)), baseline.filter((isRight) => !isRight).length]
          : [sum(errorsOn("right").map((error) => 1 - error)), sum(errorsOn("wrong"))];
      return { ...system, precision: ratio(found, found + extra), recall: ratio(found, items) };
    });
    return { name, items, systems: scores };
  });
}

/** A group of places is answered if any of them is, and wrong if any answered one is. */
function scoreOn(picks: PickSeries, groups: readonly number[][]) {
  const answered = groups
    .map((places) => errorsAt(picks, places))
    .filter(({ length }) => length > 0);
  const error = answered.length > 0 ? mean(answered.map(largest)) : null;
  return { answered: answered.length, coverage: answered.length / groups.length, error };
}

function errorsAt({ wrong, isAnswered }: PickSeries, places: readonly number[]): number[] {
  return places.filter((place) => isAnswered[place]).map((place) => wrong[place]!);
}
