// Usage: node benchmarks/few-labels.ts FOLDER [SPLITS] [PART…]
// What `calibrate` makes of no labels, and of few. FOLDER holds recorded/ and priced/.

import { basename, join } from "node:path";
import type { Profile } from "credalgraph/core";
import { type CalibrateOptions, calibrate, evaluate, type RunRow } from "credalgraph/eval";
import { isUsable, replayPoll } from "../packages/core/src/internal.ts";
import { mean } from "../packages/core/src/numbers.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";
import { percent, rowsIn, split } from "./recorded-runs.ts";

/** The error limit is all that differs between sets. */
const LIMITS = {
  "recorded/boolq": 0.1,
  "recorded/halueval": 0.1,
  "recorded/mmlu-pro": 0.1,
  "recorded/sciq": 0.02,
  "priced/mmlu-pro-ladder": 0.1,
};
const TRIOS = 6;

const [folder, splits = "20", ...parts] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder of recorded runs.");
const seeds = [...Array(Number(splits)).keys()];
const unlabelled = (rows: RunRow[]) => rows.map(({ answer, ...row }) => row);
const geometricMean = (values: number[]) => Math.exp(mean(values.map(Math.log)));

async function completeRows(set: string): Promise<RunRow[]> {
  return (await rowsIn(join(folder!, `${set}.jsonl`))).filter(({ members }) =>
    members.every(isUsable),
  );
}

/** The AURC of the average and of the pool, each over that of voting. */
async function ranking(rows: RunRow[]): Promise<number[]> {
  const { profile } = await calibrate(unlabelled(rows), { coverage: 0.8 });
  const { systems } = await evaluate(rows, { profile: profile! });
  const aurc = (kind: string) => systems.find((each) => each.kind === kind)!.aurc;
  return ["average", "gate"].map((kind) => aurc(kind) / aurc("vote"));
}

async function noLabels() {
  const table: Record<string, object> = {};
  for (const set of [...Object.keys(LIMITS), "recorded/lsat-ar"]) {
    const rows = await completeRows(set);
    const trios: number[][] = [];
    for (let seed = 0; seed < TRIOS; seed++) {
      const ids = shuffled(rows[0]!.members, seededRandom(seed))
        .slice(0, 3)
        .map(({ id }) => id);
      trios.push(
        await ranking(
          rows.map((row) => ({
            ...row,
            members: row.members.filter(({ id }) => ids.includes(id)),
          })),
        ),
      );
    }
    const figures = [
      ...(await ranking(rows)),
      ...[0, 1].map((i) => geometricMean(trios.map((each) => each[i]!))),
    ];
    const names = ["average", "pool", "trios: average", "trios: pool"];
    table[basename(set)] = Object.fromEntries(
      names.map((name, i) => [name, figures[i]!.toFixed(3)]),
    );
  }
  console.table(table);
}

function scoreOn(rows: RunRow[], profile: Profile | null) {
  const verdicts = profile ? rows.map((row) => replayPoll(row, { profile })) : [];
  const wrong = verdicts.flatMap(({ answer }, i) =>
    answer === null ? [] : Number(answer !== rows[i]!.answer),
  );
  return { share: wrong.length / rows.length, error: mean(wrong) };
}

/** So many rows are labelled, up to 1,000 more are not, and the rest are scored. */
async function certified(labels: number, options: CalibrateOptions = {}) {
  const table: Record<string, object> = {};
  const shares: number[] = [];
  for (const [set, maxError] of Object.entries(LIMITS)) {
    const rows = await completeRows(set);
    const scores = [];
    for (const seed of seeds) {
      const [labelled, rest] = split(rows, Math.min(labels, Math.floor(0.65 * rows.length)), seed);
      const spare = unlabelled(rest.splice(0, Math.min(1000, rest.length >> 1)));
      const { profile } = await calibrate([...labelled, ...spare], { maxError, ...options });
      scores.push(scoreOn(rest.slice(0, 1000), profile));
    }
    shares.push(mean(scores.map(({ share }) => share)));
    const over = scores.filter(({ error }) => error > maxError).length;
    table[basename(set)] = {
      answered: percent(shares.at(-1)!),
      "over the limit": `${over} of ${splits}`,
    };
  }
  console.log(
    `${labels} labels${options.cascade ? ", as a cascade" : ""}: ${percent(mean(shares))} on average`,
  );
  console.table(table);
}

for (const part of parts.length > 0 ? parts : ["0", "200", "200 cascade", "1000", "1000 cascade"]) {
  const [labels, cascade] = part.split(" ");
  await (labels === "0" ? noLabels() : certified(Number(labels), { cascade: Boolean(cascade) }));
}
