// node benchmarks/samples.ts SAMPLES [TRIOS]
// Trios of solvers on logged samples, beside votes over as many calls. Each line of the file is
// {"answer": …, "samples": {"model": [answer, …], …}}, with 15 or more samples from each model.

import { readFileSync } from "node:fs";
import { mean } from "../packages/core/src/numbers.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";
import { evaluate } from "../packages/eval/src/index.ts";
import { replayRow } from "../packages/runs/src/internal.ts";
import { parseRow } from "../packages/runs/src/rows/parse-row.ts";

const [path, trios = "60"] = process.argv.slice(2);
if (!path) throw new Error("Give the path of a file of samples.");
const logged: { answer: string; samples: Record<string, string[]> }[] = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const random = seededRandom("samples");
const measured = new Map<string, number[][]>();

function rowsOf(models: string[], count: number) {
  return logged.map(({ answer, samples }, i) => {
    const drawn = models.map((id) => [id, shuffled(samples[id]!, random).slice(0, count)]);
    return parseRow({ answer, samples: Object.fromEntries(drawn) }, String(i));
  });
}

async function measure(name: string, rows: ReturnType<typeof rowsOf>, kind: string, options = {}) {
  const { systems, effort } = await evaluate(rows, options);
  const { accuracy, aurc, coverage, error } = systems.find((each) => each.kind === kind)!;
  const gated = kind === "gate" ? [coverage, error ?? 0] : [];
  const figures = [1 - accuracy, aurc, effort.usage.calls / rows.length, ...gated];
  measured.set(name, [...(measured.get(name) ?? []), figures]);
}

const changed = new Map([3, 6].map((lead) => [lead, [] as number[]]));
for (let trio = 0; trio < Number(trios); trio++) {
  const models = shuffled(Object.keys(logged[0]!.samples), random).slice(0, 3);
  const rows = rowsOf(models, 5);
  // With as many samples from each, the members' average is the pooled vote.
  for (const model of models) await measure("One model's vote", rowsOf([model], 15), "average");
  await measure("The trio's pooled vote", rows, "average");
  await measure("The panel", rows, "gate");
  const accepted = rows.map((row) => replayRow(row).answer);
  for (const [lead, differs] of changed) {
    const adaptive = { lead };
    await measure(`Adaptive, lead ${lead}`, rows, "gate", { adaptive });
    differs.push(
      mean(rows.map((row, i) => +(replayRow(row, { adaptive }).answer !== accepted[i]))),
    );
  }
}

const percent = (share: number | undefined) =>
  share === undefined ? "" : `${(100 * share).toFixed(2)}%`;
console.log("| | Error | AURC | Calls | Accepted | Wrong of those |\n|---|---|---|---|---|---|");
for (const [name, all] of measured) {
  const [error, aurc, calls, coverage, wrong] = all[0]!.map((_, k) =>
    mean(all.map((each) => each[k]!)),
  );
  const cells = [
    percent(error),
    aurc!.toFixed(4),
    calls!.toFixed(1),
    percent(coverage),
    percent(wrong),
  ];
  console.log(`| ${name} | ${cells.join(" | ")} |`);
}
for (const [lead, differs] of changed) {
  console.log(
    `At lead ${lead}, what is accepted differs from the full panel's on ${percent(mean(differs))} of questions.`,
  );
}
