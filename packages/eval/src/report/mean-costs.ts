import { amount } from "@credalgraph/core/internal";
import type { MeanCosts } from "../evaluate/mean-costs.ts";
import type { Table } from "./page.ts";
import { SYSTEM_NAMES } from "./tables.ts";

const NAMES = { ...SYSTEM_NAMES, handOver: "Always hand over" };

export function meanCostsTable(costs: MeanCosts): Table {
  const systems = ["gate", "baseline", "vote", "handOver"] as const;
  return {
    columns: ["System", "Mean cost"],
    rows: systems.flatMap((system) => {
      const cost = costs[system];
      return cost === null ? [] : [[NAMES[system], amount(cost)]];
    }),
    caption:
      "For a row, by your costs. A system that gives no answer pays for handing over, and a right answer is free unless the costs say otherwise.",
  };
}

/** Which way of deciding cost least. */
export function cheapestSentence(costs: MeanCosts): string {
  const [gate, handOver] = [amount(costs.gate), amount(costs.handOver)];
  switch (costs.cheapest) {
    case "handOver":
      return `No automation is cheapest: always handing over costs ${handOver} a row, and the gate ${gate}.`;
    case "gate":
      return `The gate is cheapest, at ${gate} a row. Always handing over costs ${handOver}.`;
    default:
      return `${NAMES[costs.cheapest]} is cheapest, at ${amount(costs[costs.cheapest]!)} a row. The gate costs ${gate}, and always handing over ${handOver}.`;
  }
}
