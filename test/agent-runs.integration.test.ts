// Walks docs/tasks/certify-agent-runs.md: its commands as they are written, on the example's agent.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { cli, scratch, spawnCli } from "../apps/cli/test/cli.ts";
import { rightAnswer, serve } from "../examples/support-agent.ts";
import { readRun } from "../packages/runs/src/index.ts";
import { readLabels } from "../packages/runs/src/internal.ts";
import { gather } from "../packages/runs/test/scratch.ts";

test("the guide leads from recording to a watched promise on runs", {
  timeout: 240_000,
}, async () => {
  const file = scratch();
  const commands = readFileSync("docs/tasks/certify-agent-runs.md", "utf8").match(
    /(?<=^credalgraph ).*/gm,
  )!;
  const nextArgs = () =>
    commands
      .shift()!
      .split(" ")
      .map((word) => (/\.(jsonl?|csv)$/.test(word) ? file(word) : word));
  const next = async () => {
    const { code, stdout, stderr } = await cli(...nextArgs());
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  };
  /** Lists the blanks to learn their order, and then answers in the terminal. */
  const label = async () => {
    const args = nextArgs();
    await cli(...args, "--blank");
    const rows = new Map((await gather(readRun(args[1]))).map((row) => [row.id, row]));
    const shown = (await readLabels(args.at(-1))).map(({ id }) => rows.get(id));
    writeFileSync(args.at(-1), "");
    const { child, outcome } = spawnCli(args, { cwd: dirname(args[1]) });
    child.stdin.end(shown.map(rightAnswer).join("\n"));
    return (await outcome).stdout;
  };
  const profiles = {};

  for (const [name, run] of [
    ["refund", "live.jsonl"],
    ["voucher", "live-2.jsonl"],
  ]) {
    await serve(file(run), 150, profiles);
    const screens = await label();
    expect(screens).toContain(`Policy:\n| Allow a ${name} under $50.`);
    expect(screens).toContain("completes 150 of 150 groups");
    expect(await next()).toContain('at most 10% error among groups with accepted "allow" answers');
    profiles[name] = JSON.parse(readFileSync(file(`${name}.json`), "utf8"));
  }

  await serve(file("live-3.jsonl"), 30, profiles);
  await label();
  expect(await next()).toMatch(
    /^Gate refund.*^Gate voucher.*^All gates\n\d+ of 30 groups went through unaided.*first stopped: \d+ at/ms,
  );
  for (const _ of Object.keys(profiles)) expect(await next()).toMatch(/Checked \d+ groups with/);
  expect(commands).toEqual([]);
});
