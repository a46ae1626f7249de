// Usage: node benchmarks/cascade.ts [FOLDER] [SPLITS] [PLOT.svg]
// FOLDER holds recorded/ and priced/, with compact runs. Without it, speed is measured.
// BARGAIN is measured too if `python3` can import it: pip install bargain.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createPanel } from "credalgraph";
import { aggregate, type Profile, type Report } from "credalgraph/core";
import { type CalibrateOptions, calibrate, type RunRow } from "credalgraph/eval";
import { isUsable, replayPoll } from "../packages/core/src/internal.ts";
import { byColumn, mean, sum } from "../packages/core/src/numbers.ts";
import { cascadePlot, type Outcome } from "./cascade-plot.ts";
import { duration, median, printRows, type Row } from "./harness.ts";
import { percent, rowsIn, split, timeCommands } from "./recorded-runs.ts";

const LADDER = "priced/mmlu-pro-ladder.jsonl";
/** The error limit is all that differs between sets. */
const SETS = {
  "recorded/boolq.jsonl": 0.1,
  "recorded/halueval.jsonl": 0.1,
  "recorded/mmlu-pro.jsonl": 0.1,
  "recorded/sciq.jsonl": 0.02,
  [LADDER]: 0.1,
};
const AGREEMENT = { reference: "gpt-4.1", maxError: 0.05 };
const CALL_MS = 200;

const [folder, splits = "10", plotFile] = process.argv.slice(2);

async function completeRows(file: string): Promise<RunRow[]> {
  return (await rowsIn(join(folder!, file))).filter(({ members }) => members.every(isUsable));
}

/** Without prices, a call costs 1. */
function billOf(polls: { members: Report[] }[], isAsked = (_: string) => true): number {
  const reports = polls.flatMap(({ members }) => members.filter(isUsable));
  return sum(reports.map(({ id, usage }) => (isAsked(id) ? (usage?.cost ?? 1) : 0)));
}

const labelsFor = (rows: RunRow[]) => Math.min(1000, Math.floor(0.65 * rows.length));

/** What a profile does on rows that `calibrate` never saw. With no profile, nothing is answered. */
function score(profile: Profile | null, rows: RunRow[], reference: string | undefined) {
  const whole = billOf(rows, (id) => id === (reference ?? id));
  if (!profile) return { coverage: 0, share: 1, stages: 1, error: 0, wrong: 0 };
  const verdicts = rows.map((row) => replayPoll(row, { profile }));
  const errorBy = (rightOf: (row: RunRow) => unknown) =>
    mean(
      verdicts.flatMap(({ answer }, i) =>
        answer === null ? [] : [+(answer !== rightOf(rows[i]!))],
      ),
    );
  const leaderOf = (row: RunRow) =>
    aggregate({ ...row, members: row.members.filter(({ id }) => id === reference) }).leader;
  const wrong = errorBy(({ answer }) => answer);
  return {
    coverage: mean(verdicts.map(({ status }) => Number(status === "accept"))),
    share: billOf(verdicts, (id) => profile.members.includes(id)) / whole,
    stages: mean(verdicts.map(({ cascade }) => cascade?.stage ?? 1)),
    error: reference === undefined ? wrong : errorBy(leaderOf),
    wrong,
  };
}

async function overSplits(
  rows: RunRow[],
  options: CalibrateOptions & { maxError: number },
  labels = labelsFor(rows),
) {
  const scores: (ReturnType<typeof score> & { inAll: number })[] = [];
  const { reference, maxError } = options;
  const whole = (polls: RunRow[]) => billOf(polls, (id) => id === (reference ?? id));
  for (let seed = 0; seed < Number(splits); seed++) {
    const [seen, rest] = split(rows, labels, seed);
    const scored = score((await calibrate(seen, options)).profile, rest, reference);
    scores.push({ ...scored, inAll: (billOf(seen) + scored.share * whole(rest)) / whole(rows) });
  }
  const certified = scores.filter(({ coverage }) => coverage > 0);
  const meanOf = (figure: keyof (typeof scores)[number], of = scores) =>
    mean(of.map((each) => each[figure]));
  return {
    coverage: meanOf("coverage"),
    share: meanOf("share"),
    /** With the whole panel's calls on the rows that calibrated it. */
    inAll: meanOf("inAll"),
    stages: meanOf("stages"),
    wrong: meanOf("wrong", certified),
    errors: `${percent(meanOf("error", certified))}; ${scores.filter(({ error }) => error > maxError).length} of ${splits} over`,
  };
}

async function coverageAndCost(): Promise<Row[]> {
  console.log(
    "| Set, limit | Without --cascade | Its share | Cascade | Its share | Stages | Its error |",
  );
  console.log(`|${" --- |".repeat(7)}`);
  const outcomes: Outcome[] = [];
  for (const [file, maxError] of Object.entries(SETS)) {
    const rows = await completeRows(file);
    const plain = await overSplits(rows, { maxError });
    const staged = await overSplits(rows, { maxError, cascade: true });
    outcomes.push({ name: basename(file, ".jsonl"), plain, staged });
    const cells = [plain, staged].flatMap((each) => [
      percent(each.coverage),
      each.share.toFixed(2),
    ]);
    const name = `${basename(file, ".jsonl")}, ${100 * maxError}%`;
    console.log(`| ${[name, ...cells, staged.stages.toFixed(1), staged.errors].join(" | ")} |`);
  }
  if (plotFile) writeFileSync(plotFile, cascadePlot(outcomes));
  const figures = outcomes.map(({ plain, staged }) => [
    plain.coverage,
    plain.share,
    staged.coverage,
    staged.share,
  ]);
  const [plainCoverage, plainShare, coverage, share] = byColumn(figures, mean);
  return [
    {
      work: "Mean certified coverage",
      ours: percent(coverage!),
      baseline: `${percent(plainCoverage!)} (without --cascade)`,
      result: `${(coverage! / plainCoverage!).toFixed(3)}×`,
      target: "≥ 83.5%",
      met: coverage! >= 0.835,
    },
    {
      work: "Mean share of the whole panel's bill",
      ours: share!.toFixed(3),
      baseline: `${plainShare!.toFixed(3)} (without --cascade)`,
      result: `${(share! / plainShare!).toFixed(2)}×`,
      target: "≤ 0.25",
      met: share! <= 0.25,
    },
  ];
}

/** BARGAIN's costs over the reference's, each with the cheap model that suits it best. */
function bargain(): { share: number; inAll: number } | undefined {
  const script = join(import.meta.dirname, "cascade-bargain.py");
  const args = [join(folder!, LADDER), AGREEMENT.reference, `${AGREEMENT.maxError}`, splits];
  const { status, stdout } = spawnSync("python3", [script, ...args], { encoding: "utf8" });
  return status === 0 ? JSON.parse(stdout) : undefined;
}

async function agreement(ladder: RunRow[]): Promise<Row[]> {
  const rival = bargain();
  const row = (work: string, ours: number, theirs: number | undefined, result: string): Row => ({
    work: `--reference, ${work}, over that model's price`,
    ours: ours.toFixed(2),
    baseline: theirs === undefined ? "BARGAIN is not installed" : `${theirs.toFixed(2)} (BARGAIN)`,
    result,
    target: "below BARGAIN",
    met: ours < (theirs ?? 0),
  });
  const rows: Row[] = [];
  for (const labels of [labelsFor(ladder), 300]) {
    const { share, inAll, errors, wrong } = await overSplits(ladder, AGREEMENT, labels);
    const result = `differs on ${errors}; ${percent(wrong)} wrong by the labels`;
    const once = row(`once calibrated on ${labels} rows`, share, rival?.share, result);
    rows.push(
      rows.length === 0 ? { ...once, target: "≤ 0.68", met: share <= 0.68 } : once,
      row(`all ${ladder.length} rows, with calibrating on ${labels}`, inAll, rival?.inAll, ""),
    );
  }
  return rows;
}

/** Each member keeps only its best answer. */
function asVotes(row: RunRow): RunRow {
  const members = row.members.filter(isUsable).map((report) => {
    const stated = report.probabilities!;
    const best = stated.indexOf(Math.max(...stated));
    return { ...report, probabilities: stated.map((_, k) => Number(k === best)) };
  });
  return { ...row, members };
}

async function votes(): Promise<Row> {
  const rows = (await completeRows("recorded/mmlu-pro.jsonl")).map(asVotes);
  let certified = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { profile } = await calibrate(split(rows, 1000, seed)[0], { maxError: 0.1 });
    certified += Number(profile !== null);
  }
  return {
    work: "One-hot MMLU-Pro certifies 10% from 1,000 labels",
    ours: `${certified} of 20 splits`,
    baseline: "",
    result: "",
    target: "19 of 20",
    met: certified >= 19,
  };
}

/** The times of live verdicts, from members that take `CALL_MS` to repeat their recorded reports. */
async function latencies(rows: RunRow[], profile: Profile | undefined): Promise<number[]> {
  const members = rows[0]!.members.map(({ id }, m) => {
    const repeat = async ({ question }: { question: unknown }) => {
      const { candidates, members } = rows[Number(question)]!;
      const { probabilities } = members.filter(isUsable)[m]!;
      return sleep(
        CALL_MS,
        Object.fromEntries(candidates.map((name, k) => [name, probabilities![k]!])),
      );
    };
    return [id, repeat];
  });
  const panel = createPanel({ members: Object.fromEntries(members), ...(profile && { profile }) });
  const timed = async ({ candidates }: RunRow, i: number) => {
    await sleep(20 * i);
    const start = performance.now();
    await panel.invoke({ question: String(i), candidates });
    return performance.now() - start;
  };
  return (await Promise.all(rows.map(timed))).sort((a, b) => a - b);
}

async function latency(ladder: RunRow[]): Promise<void> {
  console.log(
    `\n| The ladder's first split, ${CALL_MS} ms a call | Coverage | Share | Median | 95th percentile |`,
  );
  console.log(`|${" --- |".repeat(5)}`);
  const [seen, rest] = split(ladder, labelsFor(ladder), 0);
  const settings = {
    "Fan-out": {},
    "--cascade": { cascade: true },
    "--max-stages 3": { cascade: true, maxStages: 3 },
    "--max-stages 2": { cascade: true, maxStages: 2 },
  };
  for (const [name, setting] of Object.entries(settings)) {
    const { profile } = await calibrate(seen, { maxError: SETS[LADDER], ...setting });
    const { coverage, share } = score(profile, rest, undefined);
    const times = await latencies(rest.slice(0, 200), profile ?? undefined);
    const slow = times[Math.floor(0.95 * times.length)]!;
    const cells = [percent(coverage), share.toFixed(2), duration(median(times)), duration(slow)];
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
}

if (folder) {
  const ladder = await completeRows(LADDER);
  printRows(await coverageAndCost());
  printRows([...(await agreement(ladder)), await votes()]);
  await latency(ladder);
} else {
  const args = ["--cascade", "--max-error", "0.1", "--out", "profile.json"];
  printRows(timeCommands([{ name: "calibrate --cascade", args, limitMs: 10_000 }]));
}
