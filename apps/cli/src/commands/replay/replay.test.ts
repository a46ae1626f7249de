import { expect, it } from "vitest";
import { cli, jsonLines, scratch, spawnCli } from "../../../test/cli.ts";

const row = { id: "a", candidates: ["yes", "no"], members: { x: [0.9, 0.1], y: [0.7, 0.3] } };
const runOf = (rows: unknown[]) => scratch()("run.jsonl", jsonLines(rows));

it("prints a verdict with its id on each line, under the flags or a named config", async () => {
  const run = runOf([row, { ...row, id: "b" }]);
  const verdicts = async (...flags: string[]) =>
    (await cli("replay", run, ...flags)).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  expect(await verdicts()).toMatchObject([{ id: "a", answer: "yes" }, { id: "b" }]);
  expect((await verdicts("--max-mmi", "0.1"))[0].reason).toBe("disagreement");
  const config = scratch()("c.json", '{"gate": {"minLower": 0.8}}');
  expect((await verdicts("--config", config))[0].reason).toBe("low-confidence");
});

it("refuses a config with an unknown key", async () => {
  const config = scratch()("c.json", '{"gates": {"minLower": 0.8}}');
  const outcome = await cli("replay", runOf([row]), "--config", config);
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining("gates") });
});

it("prints the rows before a faulty one, and names its line", async () => {
  const { code, stdout, stderr } = await cli("replay", runOf([row, { id: "b" }]));
  expect([code, JSON.parse(stdout).id]).toEqual([2, "a"]);
  expect(stderr).toMatch(/run.jsonl, line 2/);
});

it("writes CSV in which no cell is a formula", async () => {
  const odd = {
    ...row,
    id: "=1+1",
    candidates: ["@yes", "no"],
    baseline: "-2",
    question: ' +a;=b\n"c"\x1b',
  };
  const { stdout } = await cli("replay", runOf([odd]), "--csv");
  expect(stdout).toBe(
    "\ufeffid,status,reason,answer,leader,lower,upper,mmi,contenders,failed,expected,baseline,question\n" +
      `"'=1+1","accept","confident","'@yes","'@yes",0.7,0.9,0.2,"'@yes",,,"'-2","' +a;=b\n""c""\\u001b"\n`,
  );
});

it("loses no line to a pipe, and stops quietly when the pipe closes", async () => {
  const run = runOf(Array(3000).fill(row));
  const whole = await spawnCli(["replay", run]).outcome;
  expect(whole.stdout.trim().split("\n")).toHaveLength(3000);

  const { child, outcome } = spawnCli(["replay", run]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await outcome).toMatchObject({ code: 0, stderr: "" });
});
