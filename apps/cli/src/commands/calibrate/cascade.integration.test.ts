// The whole path, through the real OpenAI client: a CSV, a run, a profile and a live cascade.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { serve } from "../../../../../packages/agents/test/hosted.ts";
import { stating } from "../../../../../packages/agents/test/loopback.ts";
import { simulatedRows } from "../../../../../packages/eval/test/rows.ts";
import { cli, scratch } from "../../../test/cli.ts";

const ROWS = simulatedRows(360, { small: 1.3, large: 2.2 });
const [PAST, FUTURE] = [ROWS.slice(0, 300), ROWS.slice(300)];
const questionOf = ({ id }) => `Is ticket #${id} urgent?`;

async function setUp({ labelled }) {
  const server = await serve((call) => {
    const { members } = ROWS[/ticket #(\d+)/.exec(call.prompt)[1]];
    const [yes, no] = members.find(({ id }) => id === call.model).probabilities;
    return stating({ yes, no }, call);
  });
  const member = (name, input) => ({
    model: `openai:${name}`,
    baseUrl: server.url,
    price: { input, output: input },
  });
  const members = { small: member("small", 1), large: member("large", 20) };
  const file = scratch();
  const panel = [
    "--config",
    file("panel.json", JSON.stringify({ members, candidates: ["yes", "no"] })),
  ];
  const csvOf = (name, rows) =>
    file(
      name,
      [
        "question,answer",
        ...rows.map((row) => `${questionOf(row)},${labelled ? row.answer : ""}`),
      ].join("\n"),
    );
  await cli("batch", csvOf("past.csv", PAST), ...panel, "--out", file("run.jsonl"));
  server.calls.length = 0;
  const profile = ["--profile", file("profile.json")];
  return {
    file,
    profile,
    askedOf: (model) => server.calls.filter((call) => call.model === model).length,
    calibrate: (...flags) =>
      cli("calibrate", file("run.jsonl"), "--max-error", "0.05", "--out", profile[1], ...flags),
    batch: (...flags) =>
      cli(
        "batch",
        csvOf("future.csv", FUTURE),
        ...panel,
        ...profile,
        "--out",
        file("live.jsonl"),
        ...flags,
      ),
    ask: (row) => cli("ask", questionOf(row), ...panel, ...profile),
  };
}

const surest = FUTURE.reduce((a, b) =>
  b.members[0].probabilities[0] > a.members[0].probabilities[0] ? b : a,
);
const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("goes from a labelled CSV to a live cascade that keeps to a budget", async () => {
  const { file, profile, askedOf, calibrate, batch, ask } = await setUp({ labelled: true });
  expect((await calibrate("--cascade")).stdout).toMatch(
    /1\. small +100\.0%\n2\. large.*costs [1-4]?\d\.\d% of the whole panel's bill/s,
  );

  const plan = (await batch("--dry-run")).stdout;
  const planned = Number(/60 to ask, in (\d+) calls/.exec(plan)[1]);
  expect(plan).toContain("If it never stopped early: 120 calls");
  expect(askedOf("small")).toBe(0);

  const spent = () =>
    linesOf(readFileSync(file("live.jsonl"), "utf8")).reduce(
      (all, row) => all + row.verdict.usage.cost,
      0,
    );
  expect((await batch("--max-cost", "0.01")).stdout).toMatch(/--max-cost left \d+ rows unasked/);
  expect(spent()).toSatisfy((cost) => cost > 0 && cost <= 0.01);
  expect((await batch()).code).toBe(0);
  expect(askedOf("small")).toBe(60);
  expect(askedOf("large")).toSatisfy((calls) => calls > 0 && calls < 30);
  expect(Math.abs(60 + askedOf("large") - planned)).toBeLessThan(10);

  const replayed = linesOf((await cli("replay", file("run.jsonl"), ...profile)).stdout);
  expect(new Set(replayed.map(({ usage }) => usage.calls))).toEqual(new Set([1, 2]));
  expect((await cli("eval", file("live.jsonl"))).stdout).toMatch(/Stopped at stage.*1\. small/s);
  expect((await ask(surest)).stdout).toMatch(
    /large +skipped: not needed.*did not need "large", being unlikely to change that/s,
  );
});

it("goes from a CSV with no labels to a cascade that only ever claims agreement", async () => {
  const { file, profile, askedOf, calibrate, batch, ask } = await setUp({ labelled: false });
  const outputs = [
    await calibrate("--reference", "large"),
    await cli("eval", file("run.jsonl"), ...profile, "--html", file("report.html")),
    await batch(),
    await ask(surest),
  ];
  for (const { stdout } of outputs) expect(stdout).toContain("agreement, not accuracy");
  expect(readFileSync(file("report.html"), "utf8")).toContain("agreement, not accuracy");
  expect(outputs[2].stdout).toContain("60 accepted");
  expect(askedOf("large")).toBeLessThan(30);
});
