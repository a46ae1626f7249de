// Usage: node benchmarks/labels.ts FOLDER
// What it costs to label until a certificate passes, beside one look. FOLDER holds compact runs.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Calibration, calibrate, type RunRow, readRun } from "credalgraph/eval";
import { mean } from "../packages/core/src/numbers.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";

const LIMITS = { boolq: 0.1, halueval: 0.1, "mmlu-pro": 0.1, sciq: 0.02 };
const SIZES = [50, 70, 100, 150, 200, 300, 500, 700, 1000, 1500, 2000];
const DRAWS = 20;
const COMPARED_AT = 1000;

const coverage = ({ heldOut, rows }: Calibration) =>
  heldOut ? heldOut.accepted / rows.heldOut : 0;

/** The fewest labels with which half of the draws are certified, and four in five. */
async function labelsNeeded(sizes: number[], passesAt: (size: number) => Promise<number>) {
  const needed: number[] = [];
  for (const size of sizes) {
    const share = (await passesAt(size)) / DRAWS;
    for (const [i, wanted] of [0.5, 0.8].entries()) if (share >= wanted) needed[i] ??= size;
    if (needed[1]) break;
  }
  return [0, 1].map((i) => needed[i] ?? `over ${sizes.at(-1)}`).join(" / ");
}

async function measure(rows: RunRow[], maxError: number, folder: string) {
  // `calibrate` divides rows by their ids, so each draw gives them new ones.
  const draws = Array.from({ length: DRAWS }, (_, seed) =>
    shuffled(rows, seededRandom(seed)).map((row) => ({ ...row, id: `${seed}/${row.id}` })),
  );
  const once = (draw: RunRow[], size: number) => calibrate(draw.slice(0, size), { maxError });
  const paying = (draw: RunRow[], size: number) => {
    const labels = join(folder, `${draws.indexOf(draw)}.csv`);
    const lines = draw.slice(0, size).map(({ id, answer }) => JSON.stringify({ id, answer }));
    writeFileSync(labels, lines.join("\n"));
    return calibrate(
      draw.map(({ answer, ...row }) => row),
      { maxError, labels },
    );
  };
  const each = (attempt: typeof once, size: number, among = draws) =>
    Promise.all(among.map((draw) => attempt(draw, size)));

  const sizes = SIZES.filter((size) => size <= rows.length);
  let waiting = draws;
  const untilItPasses = await labelsNeeded(sizes, async (size) => {
    const outcomes = await each(paying, size, waiting);
    waiting = waiting.filter((_, i) => !outcomes[i]!.profile);
    return DRAWS - waiting.length;
  });
  const oneLook = await labelsNeeded(sizes, async (size) => {
    return (await each(once, size)).filter(({ profile }) => profile).length;
  });
  const size = sizes.findLast((size) => size <= COMPARED_AT)!;
  const answered = async (attempt: typeof once) =>
    `${(100 * mean((await each(attempt, size)).map(coverage))).toFixed(1)}% at ${size}`;
  return {
    "labels, one look": oneLook,
    "labels, --labels": untilItPasses,
    "answered, one look": await answered(once),
    "answered, --labels": await answered(paying),
  };
}

const [source] = process.argv.slice(2);
if (!source) throw new Error("Name the folder of recorded runs.");
const results: Record<string, object> = {};
for (const [name, maxError] of Object.entries(LIMITS)) {
  const folder = mkdtempSync(join(tmpdir(), "credalgraph-"));
  const rows: RunRow[] = [];
  for await (const row of readRun(join(source, `${name}.jsonl`))) rows.push(row);
  results[name] = await measure(rows, maxError, folder);
  rmSync(folder, { recursive: true });
}
console.table(results);
