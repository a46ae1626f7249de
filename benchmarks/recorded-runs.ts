// What the benchmarks of `calibrate` share: reading and splitting runs, and timing the command.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type RunRow, readRun } from "credalgraph/eval";
import { byColumn, sum } from "../packages/core/src/numbers.ts";
import { seededRandom, shuffled } from "../packages/core/src/random.ts";
import { duration, median, type Row } from "./harness.ts";

const USUAL = { rows: 3000, members: 11, candidates: 10 };

export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

export async function rowsIn(path: string): Promise<RunRow[]> {
  const rows: RunRow[] = [];
  for await (const row of readRun(path)) rows.push(row);
  return rows;
}

/** `calibrate` divides rows by their ids, so each split gives them new ones. */
export function split(rows: RunRow[], size: number, seed: number): [RunRow[], RunRow[]] {
  const drawn = shuffled(rows, seededRandom(seed)).map((row) => ({
    ...row,
    id: `${seed}/${row.id}`,
  }));
  return [drawn.slice(0, size), drawn.slice(size)];
}

export interface TimedCommand {
  name: string;
  /** After the run's path. Files are relative to a scratch folder. */
  args: string[];
  /** For a run of the usual size. */
  limitMs?: number;
}

/** Times each command, in order, on a simulated run of the usual size and on one ten times as long. */
export function timeCommands(commands: readonly TimedCommand[]): Row[] {
  const folder = mkdtempSync(join(tmpdir(), "credalgraph-"));
  try {
    const [usual, tenfold] = [USUAL.rows, 10 * USUAL.rows].map((length) => {
      writeSimulatedRun(join(folder, "run.jsonl"), length);
      return commands.map(({ name, args }) =>
        measure([name.split(" ")[0]!, "run.jsonl", ...args], folder),
      );
    });
    return commands.map((command, i) => timingRow(command, usual![i]!, tenfold![i]!));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

type Measured = ReturnType<typeof measure>;

function timingRow({ name, limitMs }: TimedCommand, small: Measured, large: Measured): Row {
  const show = ({ ms, megabytes }: Measured) => `${duration(ms)}, ${Math.round(megabytes)} MB`;
  return {
    work: `${name}: 30,000 rows of 11 members and 10 candidates`,
    ours: show(large),
    baseline: `${show(small)} (3,000 rows)`,
    result: `${(large.ms / small.ms).toFixed(1)}× the time`,
    target: `≤ 10×${limitMs ? `, and 3,000 rows under ${limitMs / 1000} s` : ""}`,
    met: large.ms <= 10 * small.ms && small.ms < (limitMs ?? Number.POSITIVE_INFINITY),
  };
}

/** Members of graded skill, so that the fit has work to do. */
function writeSimulatedRun(path: string, length: number): void {
  const random = seededRandom(length);
  const candidates = Array.from({ length: USUAL.candidates }, (_, k) => `label ${k}`);
  const lines = Array.from({ length }, (_, id) => {
    const [truth, ease] = [Math.floor(random() * candidates.length), random()];
    const members = Array.from({ length: USUAL.members }, (_, m) => {
      const lead = ease * (1 + m / 4);
      const odds = candidates.map((_, k) => Math.exp(4 * random() + (k === truth ? lead : 0)));
      return [`model ${m}`, odds.map((odd) => Number((odd / sum(odds)).toFixed(6)))];
    });
    const answer = candidates[truth];
    return JSON.stringify({ id, candidates, answer, members: Object.fromEntries(members) });
  });
  writeFileSync(path, lines.join("\n"));
}

/** The command's time from start to exit, and its peak resident memory: medians of three runs. */
function measure(args: string[], cwd: string): { ms: number; megabytes: number } {
  const command = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
  const probe = `data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))`;
  const runs = [1, 2, 3].map(() => {
    const start = performance.now();
    const output = execFileSync(process.execPath, ["--import", probe, command, ...args], {
      stdio: "pipe",
      cwd,
    });
    const kilobytes = Number(String(output).trim().split("\n").at(-1));
    return [performance.now() - start, kilobytes / 1024];
  });
  const [ms, megabytes] = byColumn(runs, median);
  return { ms: ms!, megabytes: megabytes! };
}
