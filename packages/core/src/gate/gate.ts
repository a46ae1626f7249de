import type { Belief } from "../belief/belief.ts";
import { invalidGate, quote } from "../errors.ts";
import { byColumn, isProbability, mean } from "../numbers.ts";

/** The limits that decide a verdict. Each is a number from 0 to 1. */
export interface Gate {
  /** Above this MMI, abstain. */
  maxMmi: number;
  /** Accept only a leader whose lower probability reaches this. */
  minLower: number;
  /** Ask for clarification if the members agree that no candidate reaches this. */
  clarifyBelow: number;
  /** How much of the members' spread to keep: 1 is the whole credal set, 0 their average. */
  caution: number;
}

export type GateOptions = { [Limit in keyof Gate]?: number | undefined };

export const DEFAULT_GATE: Readonly<Gate> = Object.freeze({
  maxMmi: 0.3,
  minLower: 0.6,
  clarifyBelow: 0.6,
  caution: 1,
});

export function resolveGate(options: GateOptions = {}, defaults: Gate = DEFAULT_GATE): Gate {
  if (typeof options !== "object" || options === null) {
    throw invalidGate("The gate must be an object, such as { maxMmi: 0.3 }.");
  }
  const gate = { ...defaults };
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(DEFAULT_GATE, name)) {
      const known = Object.keys(DEFAULT_GATE).join(", ");
      throw invalidGate(`The gate has no setting ${quote(name)}. Use one of: ${known}.`);
    }
    if (value === undefined) continue;
    if (!isProbability(value)) {
      throw invalidGate(`The gate's ${name} is ${quote(value)}. Give a number from 0 to 1.`);
    }
    gate[name as keyof Gate] = value;
  }
  return gate;
}

/** Moves each member of a credal set towards their average, which multiplies MMI by `caution`. */
export function withCaution<C extends string>(belief: Belief<C>, caution: number): Belief<C> {
  if (belief.kind !== "credal" || caution === 1) return belief;
  const average = byColumn(Object.values(belief.members), mean);
  const members = Object.entries(belief.members).map(([id, probabilities]) => {
    return [id, probabilities.map((p, i) => average[i]! + caution * (p - average[i]!))] as const;
  });
  return { ...belief, members: Object.fromEntries(members) };
}
