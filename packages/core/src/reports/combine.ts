import type { Belief } from "../belief/belief.ts";
import type { Frame } from "../belief/checks.ts";
import { credalSet } from "../belief/credal-set.ts";
import { probabilityIntervals } from "../belief/intervals.ts";
import { possibility } from "../belief/possibility.ts";
import { invalidReport, quote, within } from "../errors.ts";
import { boundsOf } from "../measures/bounds.ts";
import { byColumn, largest, smallest } from "../numbers.ts";
import type { Statement } from "./report.ts";

/** A member's report, or a checked statement, which needs no name. */
type Stated = Statement & { id?: string };

/** One belief that holds every statement's, so that another can only widen it. */
export function combine<C extends string>(frame: Frame<C>, stated: readonly Stated[]): Belief<C> {
  const kind = beliefKindOf(stated[0]!);
  const odd = stated.find((each) => beliefKindOf(each) !== kind);
  if (odd) {
    const ids = `${quote(stated[0]!.id)} and ${quote(odd.id)}`;
    throw invalidReport(`${ids} use different methods. Use one for all.`);
  }
  switch (kind) {
    case "credal":
      return distributionsOf(frame, stated);
    case "intervals": {
      const tightened = readEach(stated, ({ lower = [], upper = [] }) =>
        boundsOf(probabilityIntervals({ ...frame, lower, upper })),
      );
      const side = (name: "lower" | "upper") => tightened.map((row) => row.map((b) => b[name]));
      const [lower, upper] = [byColumn(side("lower"), smallest), byColumn(side("upper"), largest)];
      return { ...frame, kind, lower, upper };
    }
    case "possibility": {
      const scale = (each: Stated) => possibility({ ...frame, possibility: each.possibility! });
      const scaled = readEach(stated, scale).map((belief) => belief.possibility);
      return { ...frame, kind, possibility: byColumn(scaled, largest) };
    }
  }
}

export function distributionsOf<C extends string>(frame: Frame<C>, stated: readonly Stated[]) {
  const members = stated.map(({ id, probabilities }, i) => [id ?? i, probabilities!] as const);
  return credalSet({ ...frame, members: Object.fromEntries(members) });
}

function beliefKindOf({ lower, upper, possibility }: Statement): Belief["kind"] {
  if (lower || upper) return "intervals";
  return possibility ? "possibility" : "credal";
}

/** Maps the statements, and names the member in any complaint. */
function readEach<T>(stated: readonly Stated[], read: (each: Stated) => T): T[] {
  return stated.map((each) => within(`Member ${quote(each.id)}`, () => read(each)));
}
