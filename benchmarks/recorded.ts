// Usage: node benchmarks/recorded.ts [FOLDER]
// FOLDER holds runs in the compact form, one for each set. Without it, speed is measured.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { aggregate, type Profile } from "credalgraph/core";
import { calibrate, type RunRow } from "credalgraph/eval";
import { isUsable } from "../packages/core/src/internal.ts";
import { byColumn, mean, sum } from "../packages/core/src/numbers.ts";
import { PickSeries } from "../packages/eval/src/evaluate/pick-series.ts";
import {
  averagePick,
  gatePick,
  memberPick,
  opinionsOf,
  type Pick,
  votePick,
} from "../packages/eval/src/evaluate/picks.ts";
import { printRows, type Row } from "./harness.ts";
import { percent, rowsIn, split, timeCommands } from "./recorded-runs.ts";

const RANKING = { splits: 40, mostToFit: 300, target: 0.42 };
const CERTIFYING = { splits: 40, labels: 1000, maxError: 0.1, confidence: 0.9 };
/** Only what a result is held against. No setting depends on the set. */
const SHARE_TO_ANSWER: Record<string, number> = { boolq: 0.5, halueval: 0.85, "mmlu-pro": 0.75 };

const geometricMean = (values: number[]) => Math.exp(mean(values.map(Math.log)));

const caseOf = (row: RunRow) => ({ row, right: row.answer! });
const gateOn = (row: RunRow, profile?: Profile) =>
  gatePick(caseOf(row), aggregate(row, { profile }));

/** As `evaluate` scores a system, without the bootstrap that would take most of the time. */
function scoreOf(picks: Pick[]) {
  const series = new PickSeries(picks);
  return { accuracy: 1 - mean(series.wrong), aurc: mean(series.risks()) };
}

/** The picks of the vote, the default gate, the average, and then each member. */
function unfittedPicks(row: RunRow): Pick[] {
  const [at, opinions] = [caseOf(row), opinionsOf(row)];
  const members = opinions.map((opinion) => memberPick(at, opinion));
  return [votePick(at, opinions), gateOn(row), averagePick(at, opinions), ...members];
}

/** Each system's accuracy and AURC on the rows that were not fitted on. */
async function rank(rows: RunRow[]) {
  const size = Math.min(RANKING.mostToFit, Math.floor(rows.length / 2));
  // A split renames a row, and keeps its reports.
  const known = new Map(rows.map((row) => [row.members, unfittedPicks(row)]));
  const scoreOn = (part: RunRow[], system: number) =>
    scoreOf(part.map((row) => known.get(row.members)![system]!));
  const splits: ReturnType<typeof scoreOf>[][] = [];
  for (let seed = 0; seed < RANKING.splits; seed++) {
    const [toFit, rest] = split(rows, size, seed);
    const { profile } = await calibrate(toFit);
    const alone = rows[0]!.members.map((_, m) => scoreOn(toFit, 3 + m).aurc);
    const best = 3 + alone.indexOf(Math.min(...alone));
    const fitted = scoreOf(rest.map((row) => gateOn(row, profile!)));
    splits.push([...[0, 1, 2, best].map((system) => scoreOn(rest, system)), fitted]);
  }
  const [accuracy, aurc] = (["accuracy", "aurc"] as const).map((figure) =>
    byColumn(
      splits.map((scores) => scores.map((score) => score[figure])),
      mean,
    ),
  );
  const halves = [0, 1].map((half) => {
    const scores = splits.filter((_, seed) => seed % 2 === half);
    return (
      mean(scores.map((each) => each.at(-1)!.aurc)) / mean(scores.map((each) => each[0]!.aurc))
    );
  });
  return { accuracy: accuracy!, aurc: aurc!, halves };
}

/** What certified profiles do on the rows beyond their labels. With no profile, nothing is answered. */
async function certified(rows: RunRow[]) {
  const { splits, labels, maxError, confidence } = CERTIFYING;
  const gates = [];
  for (let seed = 0; seed < splits; seed++) {
    const [labelled, rest] = split(rows, labels, seed);
    const { profile } = await calibrate(labelled, { maxError, confidence });
    if (!profile) continue;
    const wrong = rest.flatMap((row) => {
      const { answer } = aggregate(row, { profile });
      return answer === null ? [] : [Number(answer !== row.answer)];
    });
    gates.push({ coverage: wrong.length / rest.length, error: mean(wrong) });
  }
  const errors = gates.map(({ error }) => error);
  const over = errors.filter((error) => error > maxError).length;
  return {
    coverage: sum(gates.map(({ coverage }) => coverage)) / splits,
    detail: `error ${percent(mean(errors))}; ${over} of ${splits} over the limit, ${splits - gates.length} uncertified`,
  };
}

/** The row with its members' mean as the only member. */
function averaged(row: RunRow): RunRow {
  const stated = row.members.filter(isUsable).map(({ probabilities }) => probabilities!);
  return { ...row, members: [{ id: "mean", status: "ok", probabilities: byColumn(stated, mean) }] };
}

async function quality(folder: string): Promise<Row[]> {
  const results: Row[] = [];
  const ratios: number[][] = [];
  const byHalf: number[][] = [];
  console.log("| Accuracy / AURC | Vote | Default gate | Average | Best member | Profile |");
  console.log(`|${" --- |".repeat(6)}`);
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .sort()) {
    const name = basename(file, ".jsonl");
    const rows = await rowsIn(join(folder, file));
    const { accuracy, aurc, halves } = await rank(rows);
    byHalf.push(halves);
    ratios.push(aurc.map((value) => value / aurc[0]!));
    const cells = aurc.map((value, i) => `${accuracy[i]!.toFixed(3)} / ${value.toFixed(4)}`);
    console.log(`| ${name} | ${cells.join(" | ")} |`);

    // Enough must be left over to measure on.
    if (rows.length < 1.5 * CERTIFYING.labels) continue;
    const [ours, onMean] = [await certified(rows), await certified(rows.map(averaged))];
    const target = SHARE_TO_ANSWER[name];
    results.push({
      work: `${name}: share answered, 10% error certified at 90% from 1,000 labels`,
      ours: percent(ours.coverage),
      baseline: `${percent(onMean.coverage)} (calibrated on the members' mean)`,
      result: ours.detail,
      target: target === undefined ? "none" : `≥ ${percent(target)}`,
      met: ours.coverage >= (target ?? 0),
    });
  }
  const overall = byColumn(ratios, geometricMean);
  const [, , average, best, profile] = overall.map((ratio) => ratio.toFixed(2));
  console.log(`| AURC over voting's | ${overall.map((ratio) => ratio.toFixed(2)).join(" | ")} |`);
  const ranking = {
    work: `AURC over voting's, geometric mean of ${ratios.length} sets`,
    ours: profile!,
    baseline: `${average} (average), ${best} (best member)`,
    result: `${byColumn(byHalf, geometricMean)
      .map((ratio) => ratio.toFixed(2))
      .join(" and ")} on each half of the splits`,
    target: `≤ ${RANKING.target}`,
    met: overall.at(-1)! <= RANKING.target,
  };
  return [ranking, ...results];
}

const COMMANDS = [
  { name: "calibrate", args: ["--out", "profile.json"], limitMs: 5000 },
  {
    name: "calibrate --max-error",
    args: ["--out", "profile.json", "--max-error", "0.1"],
    limitMs: 5000,
  },
  { name: "eval --profile --html", args: ["--profile", "profile.json", "--html", "run.html"] },
];

const [recorded] = process.argv.slice(2);
printRows(recorded ? await quality(recorded) : timeCommands(COMMANDS));
