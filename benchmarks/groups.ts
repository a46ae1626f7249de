// Usage: node benchmarks/groups.ts STEPS.jsonl [SPLITS]
// A promise on an agent's runs. Half of the tasks calibrate, and the other half are scored.

import { groupBy, mean, seededRandom, shuffled } from "../packages/core/src/helpers.ts";
import { isUsable, replayPoll } from "../packages/core/src/internal.ts";
import { type CalibrateOptions, calibrate } from "../packages/eval/src/index.ts";
import { type RunRow, readRun } from "../packages/runs/src/index.ts";

const [path, splits = "40"] = process.argv.slice(2);
if (!path) throw new Error("Name the run of steps.");
const steps: RunRow[] = [];
for await (const row of readRun(path)) steps.push(row);
const tasks = [...groupBy(steps, ({ metadata }) => metadata!.task).values()];
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function scoreOf(rows: RunRow[], allows: (row: RunRow) => boolean) {
  const allowed = rows.filter(allows);
  const runs = [...groupBy(allowed, ({ group }) => group).values()];
  const wrong = mean(runs.map((run) => Number(run.some(({ answer }) => answer !== "allow"))));
  return { allowed: allowed.length / rows.length, wrong };
}

/** A split that certifies nothing allows no step. */
async function certified(name: string, options: CalibrateOptions, only?: string) {
  const scores = [];
  for (let seed = 0; seed < Number(splits); seed++) {
    const drawn = shuffled(tasks, seededRandom(seed));
    // `calibrate` divides groups by their names, so each split gives them new ones.
    const known = drawn.splice(0, tasks.length / 2).flatMap((rows) =>
      rows.map((row) => ({
        ...row,
        id: `${seed}/${row.id}`,
        group: `${seed}/${row.group}`,
        members: row.members.filter(({ id }) => id === (only ?? id)),
      })),
    );
    const { profile } = await calibrate(known, options);
    const allows = (row: RunRow) => replayPoll(row, { profile: profile! }).answer === "allow";
    if (profile) scores.push(scoreOf(drawn.flat(), allows));
  }
  const allowed = (mean(scores.map((each) => each.allowed)) * scores.length) / Number(splits) || 0;
  const wrong = scores.length > 0 ? percent(mean(scores.map((each) => each.wrong))) : "no";
  const over = scores.filter((each) => each.wrong > 0.2).length;
  console.log(
    `${name}: ${percent(allowed)} of steps allowed, ${wrong} runs wrong. Certified in ${scores.length} of ${splits} splits, ${over} of them over 20%.`,
  );
}

const [best] = steps[0]!.members
  .map(({ id }) => {
    const allows = ({ members }: RunRow) =>
      members.filter(isUsable).find((each) => each.id === id)?.probabilities?.[0] === 1;
    return { id, ...scoreOf(steps, allows) };
  })
  .sort((a, b) => a.wrong - b.wrong);
console.log(
  `${best!.id} alone, with no promise: ${percent(best!.allowed)} of steps allowed, ${percent(best!.wrong)} runs wrong.`,
);
await certified("20% of runs", { maxError: { allow: 0.2 } });
await certified(`20% of runs, by ${best!.id} alone`, { maxError: { allow: 0.2 } }, best!.id);
await certified("10% of steps", { maxError: { allow: 0.1 }, groupBy: "id" });
