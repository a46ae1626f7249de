import { sum } from "@credalgraph/core/helpers";
import type { Tally } from "@credalgraph/core/kinds";
import type { ItemCase } from "./cases.ts";
import type { System } from "./systems.ts";

export interface ListScore {
  name: string;
  /** The items that the labels hold, whether or not any member listed them. */
  items: number;
  systems: (Pick<System, "kind" | "name"> & {
    /** The share of the items given as present that are right. Null if none was given. */
    precision: number | null;
    /** The share of the right items that were given as present. Null if there are none. */
    recall: number | null;
  })[];
}

/** For each list: how many items it should hold, and the places of the picks on those listed. */
export class ListScores {
  readonly #lists = new Map<
    string,
    { expected: number; right: number[]; wrong: number[]; baseline: boolean[] }
  >();

  /** `cases` are one document's, and the first has the place `start`. */
  add(cases: readonly ItemCase[], start: number, tallies: readonly Tally[]): void {
    for (const [name, { expected, baseline }] of tallies[0]?.lists ?? []) {
      const list = this.#lists.get(name) ?? { expected: 0, right: [], wrong: [], baseline: [] };
      this.#lists.set(name, list);
      list.expected += expected;
      list.baseline.push(...baseline);
      const items = new Set(tallies.flatMap(({ lists }) => lists.get(name)!.items));
      for (const [i, at] of cases.entries()) {
        const isPresent = at.right === at.row.candidates[0];
        if (items.has(at.name)) (isPresent ? list.right : list.wrong).push(start + i);
      }
    }
  }

  /** A baseline is counted apart, since the items that it alone lists have no picks. */
  read(systems: readonly System[]): ListScore[] {
    return [...this.#lists].map(([name, list]) => ({
      name,
      items: list.expected,
      systems: systems.map(({ picks: { isAnswered, wrong }, ...system }) => {
        const errorsOn = (places: number[]) =>
          places.filter((place) => isAnswered[place]).map((place) => wrong[place]!);
        const [found, extra] =
          system.kind === "baseline"
            ? [sum(list.baseline.map(Number)), list.baseline.filter((isRight) => !isRight).length]
            : [sum(errorsOn(list.right).map((error) => 1 - error)), sum(errorsOn(list.wrong))];
        return {
          ...system,
          precision: found + extra > 0 ? found / (found + extra) : null,
          recall: list.expected > 0 ? found / list.expected : null,
        };
      }),
    }));
  }
}
