// Usage: node benchmarks/costs.ts RUN...
// Each RUN is in the compact form, and has two candidates.

import { basename } from "node:path";
import { aggregate, type Costs, type Profile } from "credalgraph/core";
import { calibrate, evaluate, type RunRow, readRun } from "credalgraph/eval";
import { costOf } from "../packages/core/src/internal.ts";
import { byColumn, mean } from "../packages/core/src/numbers.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";
import { printRows } from "./harness.ts";

const SPLITS = 10;
const ROWS_TO_FIT = 500;
/** Of giving the first and the second candidate wrongly, where handing over costs 1. */
const STAKES = [
  [20, 5],
  [5, 20],
  [5, 5],
  [50, 2],
] as const;
const TARGET = 0.65;
const SYSTEMS = ["Vote", "Default gate", "Always hand over", "Costs", "Costs, with a profile"];

/** The mean cost of each of `SYSTEMS`. */
async function meanCosts(rows: RunRow[], profile: Profile, costs: Costs): Promise<number[]> {
  const { vote, handOver, gate } = (await evaluate(rows, { costs })).meanCosts!;
  const paid = (options: { costs?: Costs; profile?: Profile }) =>
    mean(rows.map((row) => costOf(costs, aggregate(row, options).answer, row.answer!)));
  return [vote, paid({}), handOver, gate, paid({ costs, profile })];
}

const paths = process.argv.slice(2);
if (paths.length === 0) throw new Error("Give one or more runs: node benchmarks/costs.ts RUN...");
const show = (name: string, costs: number[]) =>
  console.log(`| ${name} | ${costs.map((cost) => cost.toFixed(2)).join(" | ")} |`);
console.log(`| Set and stakes | ${SYSTEMS.join(" | ")} |\n|${" --- |".repeat(SYSTEMS.length + 1)}`);

const lines: number[][] = [];
for (const path of paths) {
  const rows: RunRow[] = [];
  for await (const row of readRun(path)) rows.push(row);
  const [first, second] = rows[0]!.candidates;
  const byStakes = STAKES.map((): number[][] => []);
  for (let seed = 0; seed < SPLITS; seed++) {
    const drawn = shuffled(rows, seededRandom(seed));
    const { profile } = await calibrate(drawn.slice(0, ROWS_TO_FIT));
    for (const [i, stakes] of STAKES.entries()) {
      const costs = { wrong: { [first!]: stakes[0], [second!]: stakes[1] }, abstain: 1 };
      byStakes[i]!.push(await meanCosts(drawn.slice(ROWS_TO_FIT), profile!, costs));
    }
  }
  for (const [i, splits] of byStakes.entries()) {
    lines.push(byColumn(splits, mean));
    show(`${basename(path, ".jsonl")}, ${STAKES[i]!.join(" and ")}`, lines.at(-1)!);
  }
}
const overall = byColumn(lines, mean);
show("Mean", overall);
const [vote, gate, , , ours] = overall.map((cost) => cost.toFixed(3));
printRows([
  {
    work: "Mean cost of a question, where handing over costs 1",
    ours: ours!,
    baseline: `${gate} (default gate), ${vote} (vote)`,
    result: `${(overall[4]! / overall[1]!).toFixed(2)}× the default gate's`,
    target: `≤ ${TARGET}`,
    met: overall[4]! <= TARGET,
  },
]);
