// Real `serve` and `worker` processes, with three 200 ms models behind the real OpenAI client.
// The first row needs PostgreSQL: `. .ci/postgres` starts one and sets TEST_DATABASE_URL.
// Give the path of another build's dist/cli.js to have its speed and memory as a baseline.
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { loopback, stating } from "../packages/agents/test/loopback.ts";
import { atMost, duration, faster, median, printRows, type Row } from "./harness.ts";

const COMMAND = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const CONCURRENCY = 4;
const QUESTIONS = 800;
const CALLERS = 200;
const CALLS_EACH = 45;
const MOST_MEGABYTES = 500;
const COMMITS_A_ROUND = 100;
const LARGE_JOB = 50_000;
const TIMED_ROWS = 1500;

const folder = mkdtempSync(join(tmpdir(), "credalgraph-bench-"));
const config = join(folder, "panel.json");
const children: ChildProcess[] = [];

// One member dissents on every tenth question, which then has to be stored for review.
const models = await loopback((call) => {
  const yes = call.model === "c" && /Question \d*0\?/.test(call.prompt) ? 0.2 : 0.9;
  models.calls.length = 0;
  return stating({ yes, no: 1 - yes }, call);
}, 200);
const instant = join(folder, "instant.mjs");
writeFileSync(
  instant,
  `const member = (yes) => () => ({ yes, no: 1 - yes });
   export default { members: { a: member(0.9), b: member(0.8) }, candidates: ["yes", "no"] };`,
);
// A process's own record of its peak misses nothing between two samples.
const SAY_PEAK = 'process.on("exit", () => console.log(process.resourceUsage().maxRSS))';
const members = ["a", "b", "c"].map((id) => [id, { model: `openai:${id}`, baseUrl: models.url }]);
const candidates = ["yes", "no"];
writeFileSync(config, JSON.stringify({ members: Object.fromEntries(members), candidates }));

/** Resolves once the process is ready: for a server, with its URL. */
function start(DATABASE_URL: string, args: string[], command = COMMAND): Promise<string> {
  const env = { ...process.env, DATABASE_URL, CREDALGRAPH_API_KEY: "" };
  const node = ["--import", `data:text/javascript,${SAY_PEAK}`];
  const panel = args.includes("--config") ? [] : ["--config", config];
  const child = spawn(process.execPath, [...node, command, ...args, ...panel], { env });
  children.push(child);
  return new Promise((resolve, reject) => {
    let said = "";
    child.on("close", () => reject(new Error(said)));
    child.stderr.on("data", (words) => {
      said += words;
      const ready = /Listening on (\S+)|Working on/.exec(said);
      if (ready) resolve(ready[1] ?? "");
    });
  });
}

/** Resolves with each process's peak resident memory, in megabytes. */
function stopAll(): Promise<number[]> {
  return Promise.all(
    children.splice(0).map(async (child) => {
      child.kill();
      return Number(await text(child.stdout!)) / 1024;
    }),
  );
}

function startEmbedded(more: string[] = [], command = COMMAND): Promise<string> {
  const data = mkdtempSync(join(folder, "data-"));
  return start("", ["serve", "--port", "0", "--data", data, ...more], command);
}

function post(url: string, body: object, more = {}): Promise<Response> {
  const headers = { "content-type": "application/json", ...more };
  return fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
}

async function submit(url: string, size: number): Promise<string> {
  const questions = Array.from({ length: size }, (_, n) => ({ question: `Question ${n}?` }));
  const { id } = (await (await post(`${url}/v1/jobs`, { questions })).json()) as { id: string };
  return `${url}/v1/jobs/${id}`;
}

/** The job's counts, once it has this many rows. */
async function reach(jobUrl: string, rows: number, pollMs: number) {
  while (true) {
    const job = (await (await fetch(jobUrl)).json()) as { done: number; accept: number };
    if (job.done >= rows) return job;
    await sleep(pollMs);
  }
}

/** Milliseconds from sending a job until it is done. */
async function timeJob(url: string, size: number): Promise<number> {
  const started = performance.now();
  const { accept } = await reach(await submit(url, size), size, 100);
  assert.equal(accept, 0.9 * size);
  return performance.now() - started;
}

async function scaling(serverUrl: string): Promise<Row> {
  const name = `bench_${process.pid}`;
  const admin = new pg.Pool({ connectionString: serverUrl });
  await admin.query(`create database ${name}`);
  try {
    const database = Object.assign(new URL(serverUrl), { pathname: name }).href;
    const url = await start(database, ["serve", "--port", "0", "--no-worker"]);
    const timeWithMore = async (workers: number) => {
      const worker = () => start(database, ["worker", "--concurrency", `${CONCURRENCY}`]);
      await Promise.all(Array.from({ length: workers }, worker));
      // Unmeasured: each worker loads its provider's client on its first question.
      await timeJob(url, 50 * workers);
      return timeJob(url, QUESTIONS);
    };
    const baseline = await timeWithMore(1);
    const ours = await timeWithMore(3);
    const work = `A job of ${QUESTIONS}: four workers against one, each at concurrency ${CONCURRENCY}`;
    return faster(work, { ours, baseline }, 3.2);
  } finally {
    await stopAll();
    await admin.query(`drop database ${name} with (force)`).finally(() => admin.end());
  }
}

async function metric(url: string, name: string): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`)).text();
  return Number(new RegExp(`^${name} (\\S+)`, "m").exec(metrics)![1]);
}

/** A large job beside a small one, with members that take no time, so that only the server counts. */
async function largeJob(): Promise<Row[]> {
  const url = await startEmbedded(["--config", instant]);
  const cpuMs = async () => 1000 * (await metric(url, "process_cpu_seconds_total"));
  async function measure(size: number) {
    const waits: number[] = [];
    let isOver = false;
    const watching = (async () => {
      while (!isOver) {
        const started = performance.now();
        await (await fetch(`${url}/healthz`)).text();
        waits.push(performance.now() - started);
        await sleep(100);
      }
    })();
    const job = await submit(url, size);
    const [first, before] = [await reach(job, 0, 0), await cpuMs()];
    const { done } = await reach(job, TIMED_ROWS, 1000);
    const perRow = ((await cpuMs()) - before) / (done - first.done);
    isOver = true;
    await watching;
    await fetch(job, { method: "DELETE" });
    return { perRow, wait: Math.max(...waits) };
  }
  // Unmeasured: the code is still being compiled.
  await measure(TIMED_ROWS);
  const [small, large] = [await measure(2 * TIMED_ROWS), await measure(LARGE_JOB)];
  await stopAll();
  const work = `CPU for a row in a job of ${LARGE_JOB}, against one of ${2 * TIMED_ROWS}, polled each second`;
  return [
    atMost(work, { ours: large.perRow, baseline: small.perRow }, 1.3),
    {
      work: "The longest wait for /healthz while each of those is stored and worked on",
      ours: duration(large.wait),
      baseline: duration(small.wait),
      result: "–",
      target: "≤ 1 s",
      met: large.wait <= 1000,
    },
  ];
}

/** Every verdict has a key, and so is stored. The members take no time. */
async function timeCommits(url: string, round: number): Promise<number> {
  let sent = 0;
  async function caller() {
    while (sent < COMMITS_A_ROUND) {
      const key = { "idempotency-key": `${round}-${++sent}` };
      const response = await post(`${url}/v1/verdicts`, { question: `Question ${sent}?` }, key);
      assert.equal(((await response.json()) as { status: string }).status, "accept");
    }
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: 20 }, caller));
  return (performance.now() - started) / COMMITS_A_ROUND;
}

/** The builds take turns, so that a busy disk slows both. */
async function commits(otherBuild: string): Promise<Row> {
  const start = (command: string) => startEmbedded(["--config", instant], command);
  const urls = await Promise.all([COMMAND, otherBuild].map(start));
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < 15; round++) {
    for (const [i, url] of urls.entries()) times[i]!.push(await timeCommits(url, round));
  }
  await stopAll();
  const ms = { ours: median(times[0]), baseline: median(times[1]) };
  return atMost("A stored verdict, for 20 callers at once, against the other build", ms, 2);
}

async function serveCrowd(command: string) {
  const url = await startEmbedded([], command);
  const total = CALLERS * CALLS_EACH;
  const memory: number[] = [];
  let sent = 0;
  let errors = 0;
  async function caller() {
    while (sent < total) {
      const n = ++sent;
      const status = await post(`${url}/v1/verdicts`, { question: `Question ${n}?` })
        .then(async (response) => ((await response.json()) as { status?: string }).status)
        .catch(() => "lost");
      if (status !== (n % 10 ? "accept" : "abstain")) errors++;
      if (n % CALLERS === 0)
        memory.push((await metric(url, "process_resident_memory_bytes")) / 2 ** 20);
    }
  }
  const started = performance.now();
  await Promise.all(Array.from({ length: CALLERS }, caller));
  const perSecond = Math.round((1000 * total) / (performance.now() - started));
  const [peak] = await stopAll();
  return { total, perSecond, errors, memory, peak: peak! };
}

async function crowd(otherBuild: string | undefined): Promise<Row[]> {
  const { total, perSecond, errors, memory, peak } = await serveCrowd(COMMAND);
  const other = otherBuild ? await serveCrowd(otherBuild) : undefined;
  const third = memory.length / 3;
  const [middle, last] = [median(memory.slice(third, -third)), median(memory.slice(-third))];
  return [
    {
      work: `${total} verdicts for ${CALLERS} callers at once, on the embedded store`,
      ours: `${perSecond} a second`,
      baseline: other ? `${other.perSecond} a second` : "–",
      result: `${errors} errors`,
      target: "0 errors",
      met: errors === 0,
    },
    {
      work: "The server's peak resident memory, from its start to its end",
      ours: `${peak.toFixed(0)} MB`,
      baseline: other ? `${other.peak.toFixed(0)} MB` : "–",
      result: other ? `${(peak / other.peak).toFixed(2)}×` : "–",
      target: `≤ ${MOST_MEGABYTES} MB`,
      met: peak <= MOST_MEGABYTES,
    },
    {
      work: "The server's resident memory in the last third of those, against the middle third",
      ours: `${last.toFixed(0)} MB`,
      baseline: `${middle.toFixed(0)} MB`,
      result: `${(last / middle).toFixed(2)}×`,
      target: "≤ 1.1×",
      met: last / middle <= 1.1,
    },
  ];
}

try {
  const postgres = process.env.TEST_DATABASE_URL;
  if (!postgres) console.error("Skipping the workers' row. Run `. .ci/postgres` first to have it.");
  const workers = postgres ? [await scaling(postgres)] : [];
  const otherBuild = process.argv[2];
  const stored = otherBuild ? [await commits(otherBuild)] : [];
  printRows([...workers, ...stored, ...(await crowd(otherBuild)), ...(await largeJob())]);
} finally {
  await stopAll();
  models.close();
  rmSync(folder, { recursive: true, force: true });
}
