import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { cli, scratch, spawnCli } from "../../../test/cli.ts";

const ROWS = 12;

/** Members log each call. The environment makes some fail or stall, or kills the process in mid-write. */
const CONFIG = String.raw`
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { FAIL = "^$", STALL = "^$", KILL_IN } = process.env;
const append = fs.appendFileSync;
if (KILL_IN) {
  fs.appendFileSync = (file, text) => {
    if (!new RegExp(KILL_IN).test(text)) return append(file, text);
    append(file, text.slice(0, text.length / 2));
    process.kill(process.pid, "SIGKILL");
  };
  syncBuiltinESMExports();
}
const member = (id) => async ({ question }) => {
  const call = id + " " + question;
  append(new URL("calls.log", import.meta.url), call + "\n");
  if (new RegExp(FAIL).test(call)) throw new Error("It is down.");
  await new Promise((done) => setTimeout(done, new RegExp(STALL).test(call) ? 50_000 : 1));
  return { yes: 0.9, no: 0.1 };
};
export default { members: { a: member("a"), b: member("b"), c: member("c") }, maxAttempts: 1 };`;

function setUp() {
  const path = scratch();
  const lines = Array.from({ length: ROWS }, (_, i) => `t${i};Q${i};Yes\n`);
  const questions = path("q.csv", `ID;Body;Label\n${lines.join("")}`);
  const [out, log] = [path("run.jsonl"), path("calls.log", "")];
  const args = [
    ...["batch", questions, "--out", out, "--config", path("c.mjs", CONFIG)],
    ...["--column", "question=body", "--column", "answer=Label", "-c", "yes", "-c", "no"],
  ];
  const linesOf = (file: string) => readFileSync(file, "utf8").split("\n").filter(Boolean);
  const expectComplete = () => {
    const rows = linesOf(out).map((line) => JSON.parse(line));
    expect(new Set(rows.map(({ id }) => id)).size).toBe(ROWS);
    expect(rows).toMatchObject(Array(ROWS).fill({ answer: "yes", verdict: { status: "accept" } }));
    expect(existsSync(`${out}.pending`)).toBe(false);
  };
  const calls = () => linesOf(log);
  const repeated = () =>
    calls()
      .filter((call, i, all) => all.indexOf(call) < i)
      .sort();
  const until = (check: () => void) => vi.waitFor(check, 30_000);
  return { args, out, linesOf, calls, repeated, until, expectComplete };
}

it("counts the calls of a dry run, and makes none", async () => {
  const { args, out, calls } = setUp();
  const { code, stdout } = await cli(...args, "--dry-run");
  expect(stdout).toMatch(/12 questions: 12 with a right answer.\n12 to ask, in 36 calls/);
  expect([code, calls(), existsSync(out)]).toEqual([0, [], false]);
});

it("shows in a dry run how the file is read, and what is left out", async () => {
  const path = scratch();
  const csv = "Subject,Body,A,B,answer,Agent\nPets,Which barks?,cat,dog,1,Kim\n,,cat,dog,1,Kim\n";
  const { code, stdout } = await cli(
    ...["batch", path("q.csv", csv), "--out", path("run.jsonl"), "--config", path("c.mjs", CONFIG)],
    ...["--column", "question=Subject", "--column", "question=Body", "--answers-as", "index0"],
    ...["--skip-faulty", "--dry-run"],
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/Ignoring "Agent".*"Pets" \+ "Which barks\?".*answer +"dog"/s);
  expect(stdout).toContain("1 question: 1 with a right answer. Skipped 1 faulty row.");
});

it.each([
  [["--answers-as", "index"], /index0, index1/],
  [["--sheet", "May"], /no workbook/],
  [["--max-cost", "1"], /needs prices/],
  [["--column", "label=Label"], /no field "label"/],
  [["--column", "Label"], /FIELD=HEADER/],
  [["--column", "answer=Body"], /several columns/],
  [["--concurrency", "0"], /whole number/],
])("refuses %j", async (flags, message) => {
  const outcome = await cli(...setUp().args, ...flags);
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

it("writes and counts unavailable rows, and exits 4", async () => {
  const { args, out, linesOf } = setUp();
  vi.stubEnv("FAIL", "b Q[12]$");
  const { code, stdout } = await cli(...args);
  expect([code, linesOf(out).length]).toEqual([4, ROWS]);
  expect(stdout).toMatch(/10 accepted.* 2 unavailable.*b failed on 2 rows.*It is down/s);
});

describe("killed", () => {
  it("with calls in flight, it repeats only those, and meanwhile keeps a second process out", async () => {
    const { args, out, linesOf, repeated, until, expectComplete } = setUp();
    const first = spawnCli(args, { env: { STALL: "c Q[37]$" } });
    await until(() => expect(linesOf(out)).toHaveLength(ROWS - 2));
    expect(await cli(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("run-in-use"),
    });
    first.child.kill("SIGKILL");
    await first.outcome;

    expect((await cli(...args)).code).toBe(0);
    expectComplete();
    expect(repeated()).toEqual(["c Q3", "c Q7"]);
  });

  it.each([
    ["the run", '"id":"t5"(?!.*"stage")', []],
    ["the journal", '"id":"t5"(?!.*"skipped").*"stage"', ["c Q5"]],
  ])("in the middle of a line of %s, it loses at most that line", async (_, KILL_IN, again) => {
    const { args, repeated, expectComplete } = setUp();
    const killed = spawnCli([...args, "--concurrency", "1"], { env: { KILL_IN } });
    await killed.outcome;
    expect(killed.child.signalCode).toBe("SIGKILL");
    expect((await cli(...args)).code).toBe(0);
    expectComplete();
    expect(repeated()).toEqual(again);
  });

  it("while it puts retried rows into the run, it keeps the run whole and the retries too", async () => {
    const { args, out, repeated, expectComplete } = setUp();
    await spawnCli(args, { env: { FAIL: "b Q[12]$" } }).outcome;
    const before = readFileSync(out);
    const killed = spawnCli(args, { env: { KILL_IN: '"id":"t9"' } });
    await killed.outcome;
    expect([killed.child.signalCode, readFileSync(out)]).toEqual(["SIGKILL", before]);
    expect((await cli(...args)).code).toBe(0);
    expectComplete();
    expect(repeated()).toEqual(["b Q1", "b Q2"]);
  });
});

it("on Ctrl-C frees the run, and says how to go on", async () => {
  const { args, out, linesOf, until } = setUp();
  const { child, outcome } = spawnCli(args, { env: { STALL: "c Q0" } });
  await until(() => expect(linesOf(out)).toHaveLength(ROWS - 1));
  child.kill("SIGINT");
  expect(await outcome).toMatchObject({ code: 130, stderr: expect.stringContaining("to resume") });
  expect([linesOf(`${out}.pending`).length, existsSync(`${out}.lock`)]).toEqual([1, false]);
});
