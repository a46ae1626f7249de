import { existsSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { loopback, type Reply } from "../../../../../packages/agents/test/loopback.ts";
import { simulatedReplies } from "../../../../../packages/studies/test/simulated-model.ts";
import { cli, scratch, spawnCli } from "../../../test/cli.ts";

/** Six tasks, each with a prediction, proposals and intervals: 18 calls. */
async function prepare(instead: (n: number) => Reply | undefined = () => undefined) {
  const simulated = simulatedReplies(0);
  const server = await loopback(({ prompt }, n) => instead(n) ?? simulated(prompt));
  onTestFinished(server.close);
  const file = scratch();
  const members = { sim: { model: "openai:sim", baseUrl: server.url } };
  const args = [
    ...["study", "examples", "--examples", "2,8", "--sets", "3", "--repeats", "1"],
    ...["--score", "probint", "--out", file("journal.jsonl")],
    ...["--config", file("config.json", JSON.stringify({ members }))],
  ];
  return { args, calls: server.calls, file };
}

test("counts the calls, then prints the table and draws the figure", async () => {
  const { args, calls, file } = await prepare();
  const dry = await cli(...args, "--dry-run");
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringContaining("At most 18 calls") });
  expect([calls.length, existsSync(file("journal.jsonl"))]).toEqual([0, false]);

  const { code, stdout } = await cli(...args, "--html", file("report.html"));
  expect([code, calls.length]).toEqual([0, 18]);
  expect(stdout).toMatch(/ProbInt +0\.500 ± 0\.000 +0\.200 ± 0\.000/);
  expect(readFileSync(file("report.html"), "utf8")).toMatch(/<svg.*In-context examples/s);

  const again = JSON.parse((await cli(...args, "--json")).stdout);
  expect(again).toMatchObject({ study: "examples", usage: { calls: 0 } });
}, 30_000);

test("after a kill, only the request in flight is paid for again", async () => {
  const { args, calls } = await prepare((n) => (n === 8 ? { stall: true } : undefined));
  const { child, outcome } = spawnCli([...args, "--concurrency", "1"]);
  await vi.waitFor(() => expect(calls).toHaveLength(8), { timeout: 40_000 });
  child.kill("SIGKILL");
  await outcome;
  expect((await cli(...args)).code).toBe(0);
  expect(calls).toHaveLength(18 + 1);
}, 60_000);

test("exits with 4 while replies are missing", async () => {
  const refusal = { status: 400, json: { error: { message: "Not today." } } };
  const { args } = await prepare((n) => (n === 1 ? refusal : undefined));
  const { code, stdout } = await cli(...args);
  expect(code).toBe(4);
  expect(stdout).toMatch(/sim lost .*\[bad-request\]/);
  expect((await cli(...args)).code).toBe(0);
}, 30_000);

test.each([
  [["study", "guess"], /noise, examples/],
  [["study", "noise", "--noise", "0.1,2"], /from 0 to 1/],
  [["study", "noise", "--examples", "-1"], /whole number/],
  [["study", "ambiguity", "-m", "ollama:any", "--dry-run"], /needs questions/],
  [["study", "noise", "-m", "ollama:any", "--out", "same", "--html", "same"], /same file/],
])("refuses %j", async (args, message) => {
  expect(await cli(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});
