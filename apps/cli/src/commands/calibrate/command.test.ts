import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compact, simulatedRows } from "../../../../../packages/eval/test/rows.ts";
import { starRows } from "../../../../../packages/eval/test/stars.ts";
import { cli, scratch } from "../../../test/cli.ts";

const RUN = compact(simulatedRows(450, { strong: 1.5, weak: 0.5 }));

it("writes a certified profile that eval and replay apply", async () => {
  const file = scratch();
  const [run, profile] = [file("run.jsonl", RUN), file("profile.json")];
  const { code, stdout } = await cli(
    "calibrate",
    run,
    "--out",
    profile,
    "--max-error",
    "0.05",
    "--max-members",
    "1",
  );
  expect(code).toBe(0);
  expect(stdout).toContain(
    "Certified: at most 5% error among accepted answers, with 90% confidence.",
  );
  const { members, gate } = JSON.parse(readFileSync(profile, "utf8"));
  expect(members).toEqual(["strong"]);
  expect((await cli("eval", run, "--profile", profile)).stdout).toContain("Left out: 150 rows");
  const [first] = (await cli("replay", run, "--profile", profile)).stdout.split("\n");
  expect(JSON.parse(first!).gate).toEqual(gate);
  expect((await cli("eval", run, "--profile", profile, "--min-lower", "0.1")).stderr).toContain(
    "void",
  );
});

it("exits 3 when it cannot certify, and neither makes a profile nor harms one", async () => {
  const file = scratch();
  const args = ["calibrate", file("run.jsonl", RUN), "--out", file("profile.json")];
  const refused = await cli(...args, "--max-error", "0.005");
  expect([refused.code, existsSync(file("profile.json"))]).toEqual([3, false]);
  expect(refused.stdout).toMatch(/Cannot certify .* about [\d,]+ labels/);

  expect((await cli(...args)).stdout).toContain("Not certified");
  const before = readFileSync(file("profile.json"), "utf8");
  expect((await cli(...args, "--max-error", "0.005")).stderr).toContain("is as it was");
  expect(readFileSync(file("profile.json"), "utf8")).toBe(before);
  expect((await cli(...args, "--max-error", "0.1")).code).toBe(0);
});

it.each([
  ["run.jsonl", "is not a profile"],
  ["missing/profile.json", "no such file or folder"],
  [".", "it is a folder"],
])("refuses to write to %s", async (out, message) => {
  const file = scratch();
  const { code, stderr } = await cli("calibrate", file("run.jsonl", RUN), "--out", file(out));
  expect([code, readFileSync(file("run.jsonl"), "utf8")]).toEqual([2, RUN]);
  expect(stderr).toContain(message);
});

async function calibrating(run: string, flags: string) {
  const file = scratch();
  const args = [file("run.jsonl", run), "--out", file("profile.json")];
  const result = await cli("calibrate", ...args, ...flags.split(" "));
  return { ...result, replay: () => cli("replay", args[0]!, "--profile", args[2]!) };
}

it("promises each answer its own limit, even one that holds an equals sign", async () => {
  const run = RUN.replaceAll('"yes"', '"x=1"');
  const { code, stdout } = await calibrating(run, "--max-error x=1=0.1 --max-error 0.2");
  expect(code).toBe(0);
  expect(stdout).toContain(
    'at most 10% error among accepted "x=1" answers and 20% error among accepted answers with no limit of their own',
  );
});

it("says which answer is never accepted, and replay never accepts it", async () => {
  const { code, stdout, replay } = await calibrating(
    RUN,
    "--max-error yes=0.001 --max-error no=0.2",
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/Never accepted: "yes"\. Cannot certify/);
  const verdicts = (await replay()).stdout.trim().split("\n");
  expect(new Set(verdicts.map((line) => JSON.parse(line).answer))).toEqual(new Set(["no", null]));
});

it("certifies stars within a tolerance", async () => {
  const { stdout } = await calibrating(compact(starRows(450)), "--max-error 0.05 --tolerance 1");
  expect(stdout).toContain("an answer within 1 counts as right");
});

it.each([
  ["--max-error maybe=0.1", '"maybe"'],
  ["--max-error yes=0.1 --max-error yes=0.2", "already has a limit"],
  ["--max-error =0.1", "ANSWER=E"],
  ["--max-error yes=", "a number from 0 to 1"],
  ["--max-error 0.1 --tolerance 1", "candidates that are numbers"],
])("refuses %s", async (flags, message) => {
  const { code, stderr } = await calibrating(RUN, flags);
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});
