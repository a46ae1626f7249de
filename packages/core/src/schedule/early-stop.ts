import { resolveGate } from "../gate/gate.ts";
import { mustAbstain } from "../verdict/aggregate.ts";
import { fanOut, type Rules, type Schedule } from "./schedule.ts";

/** Asks every member at once, and stops as soon as abstention is certain. */
export function earlyStop(rules: Rules): Schedule | undefined {
  if (!rules.earlyStop) return undefined;
  const gate = resolveGate(rules.gate);
  return (poll) => (mustAbstain(poll, gate) ? [] : fanOut(poll));
}
