import { resolveGate } from "../gate/gate.ts";
import { hasParts } from "../question/spec.ts";
import { mustAbstain } from "../verdict/aggregate.ts";
import { fanOut, type Rules, type Schedule } from "./schedule.ts";

/** Asks every member at once, and stops as soon as abstention is certain. */
export function earlyStop(rules: Rules): Schedule | undefined {
  if (!rules.earlyStop) return undefined;
  const gate = resolveGate(rules.gate);
  // Where each item has its own candidates, later reports can add more, so nothing is certain yet.
  return (poll) => (!hasParts(poll) && mustAbstain(poll, gate) ? [] : fanOut(poll));
}
