import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readRun, withLabels } from "@credalgraph/runs";
import { expect, it, onTestFinished, vi } from "vitest";
import { compact, simulatedRows } from "../../../../../packages/eval/test/rows.ts";
import { gather } from "../../../../../packages/runs/test/scratch.ts";
import { cli, jsonLines, scratch, spawnCli } from "../../../test/cli.ts";

const hasScript = process.platform === "linux" && spawnSync("script", ["-V"]).status === 0;
const PATIENCE = { timeout: 30_000 };

const rowsOf = (count, fields = {}, from = 0) =>
  Array.from({ length: count }, (_, i) => ({
    id: `r${from + i}`,
    question: `Question ${from + i}`,
    candidates: ["refund", "reject"],
    members: { secret: [0.875, 0.125] },
    ...fields,
  }));

function setUp(rows) {
  const file = scratch();
  const [run, out] = [file("run.jsonl", jsonLines(rows)), file("labels.csv")];
  const args = ["label", run, "--out", out];
  const piping = (input) => {
    const { child, outcome } = spawnCli(args);
    child.stdin.end(input);
    return outcome;
  };
  const labels = async () => {
    const joined = await gather(withLabels(readRun(run), out));
    return Object.fromEntries(joined.flatMap(({ id, answer }) => (answer ? [[id, answer]] : [])));
  };
  return { file, run, out, args, piping, labels };
}

const shownIn = (screen) => [...screen.matchAll(/labelled\. Row (\w+)/g)].map(([, id]) => id);

/** Runs the command in a pseudo-terminal, and types once its first question is up. */
async function typing(args, keys) {
  const main = fileURLToPath(new URL("../../main.ts", import.meta.url));
  const command = [process.execPath, main, ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qec", command, "/dev/null"]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
  });
  await vi.waitFor(() => expect(screen).toContain("quits"), PATIENCE);
  child.stdin.write(keys);
  const [code] = await once(child, "close");
  return { code, screen };
}

it.runIf(hasScript)("takes single keys in a terminal, with skip, undo and Ctrl-C", async () => {
  const { args, labels } = setUp(rowsOf(20, { baseline: "secret", metadata: { by: "secret" } }));
  const { code, screen } = await typing(args, "1\r\u001b[Axs1u2\u0003");
  const [first, skipped, third] = shownIn(screen);
  expect([code, await labels()]).toEqual([130, { [first]: "refund", [third]: "reject" }]);
  expect([first, skipped, third]).not.toEqual(["r0", "r1", "r2"]);
  expect(screen).toContain('"x" is no answer\'s key');
  expect(screen).not.toMatch(/secret|875|87\.5|accept/);
});

it.runIf(hasScript)("shows proposals only after an open-ended row is answered", async () => {
  const open = { openEnded: true, candidates: ["Paris", "None"], noneOfThese: "None" };
  const { args, labels } = setUp(rowsOf(2, open));
  const { screen } = await typing(args, "The capital\r2Romx\u007fe\r1");
  const [first, second] = shownIn(screen);
  expect(await labels()).toEqual({ [first]: "Paris", [second]: "Rome" });
  expect(screen.indexOf("Paris")).toBeGreaterThan(screen.indexOf("The capital"));
});

it("goes on after a kill, in a run that has grown, and asks no question twice", async () => {
  const { run, args, piping, labels } = setUp(rowsOf(3));
  const { child, outcome } = spawnCli(args);
  child.stdin.write("1\n1\n");
  await vi.waitFor(async () => expect(Object.keys(await labels())).toHaveLength(2), PATIENCE);
  child.kill("SIGKILL");
  await outcome;
  const before = await labels();
  const copies = rowsOf(3).map((row) => ({ ...row, id: `copy${row.id}` }));
  appendFileSync(run, jsonLines([...rowsOf(2, {}, 3), ...copies]));
  const { stdout } = await piping("2 2\nReject\n2\n");
  const added = Object.fromEntries(shownIn(stdout).map((id) => [id, "reject"]));
  expect(Object.keys(added)).toHaveLength(3);
  expect(await labels()).toEqual({ ...added, ...before });
  expect(stdout).toContain("5 of 5 questions labelled.");
});

it("takes a number or a part of an answer from a long list, and stops at an unclear one", async () => {
  const candidates = Array.from({ length: 40 }, (_, i) => `intent ${i + 1}.`);
  const members = { a: candidates.map(() => 1 / 40) };
  const { piping, labels } = setUp(rowsOf(5, { candidates, members }));
  const { code, stdout, stderr } = await piping("35\nT 12\nintent\n1\n");
  const [first, second] = shownIn(stdout);
  expect([code, await labels()]).toEqual([2, { [first]: "intent 35.", [second]: "intent 12." }]);
  expect(stderr).toContain('Line 3 of the input: 40 candidates have "intent"');
});

it("lists questions for a spreadsheet, as text, and keeps what was added there", async () => {
  const [row] = rowsOf(1, { id: "007", question: "=HYPERLINK(1)\u001b[2J" });
  const { file, out, args, piping, labels } = setUp([row, ...rowsOf(1, {}, 1)]);
  await cli(...args, "--blank");
  expect(readFileSync(out, "utf8")).toContain(`'007,,'=HYPERLINK(1)\\u001b[2J,"refund | reject"`);
  file("labels.csv", "Note;ID;Answer\r\nask again;'007;\r\nsure;r1;REJECT\r\n");
  expect((await piping("1\n")).stdout).not.toContain("\u001b");
  expect(readFileSync(out, "utf8")).toBe(
    "\ufeffNote,ID,Answer\nask again,'007,refund\nsure,r1,REJECT\n",
  );
  expect(await labels()).toEqual({ "007": "refund", r1: "reject" });
});

it("notes a skip, and takes no later blank for one though the run grows and the sheet is sorted", async () => {
  const { file, run, out, args, piping } = setUp(rowsOf(6));
  const [, skipped] = shownIn((await piping("1s1su")).stdout);
  appendFileSync(run, jsonLines(rowsOf(60, {}, 6)));
  await cli(...args, "--blank", "20");
  const [header, ...lines] = readFileSync(out, "utf8").trim().split("\n");
  file("labels.csv", [header, ...lines.sort()].join("\n"));
  const { stdout, stderr } = await cli("eval", run, "--labels", out, "--json");
  expect(JSON.parse(stdout).rows).toMatchObject({ scored: 2, skipped: 1, unlabelled: 63 });
  expect(stderr).toContain(`The labels skip 1 question ("${skipped}")`);
  expect(shownIn((await piping("q")).stdout)).toEqual([skipped]);
});

it("suggests no name that the profile in use may have", async () => {
  const stored = new URL("../../../../../test/fixtures/223aa7c/", import.meta.url);
  const read = (name) => readFileSync(new URL(name, stored), "utf8").split("\n")[0];
  const [row, profile] = ["run-choice.jsonl", "profile-certified.json"].map(read).map(JSON.parse);
  const { args } = setUp([{ ...row, audit: true, panel: { ...row.panel, profile } }]);
  expect((await cli(...args, "--blank")).stdout).toContain("--out profile-2.json");
});

it("does not save over what a spreadsheet saved meanwhile", async () => {
  const { file, args, labels } = setUp(rowsOf(3));
  const { child, outcome } = spawnCli(args);
  await once(child.stdout, "data");
  file("labels.csv", "id,answer\nr0,reject\n");
  child.stdin.end("1\n");
  expect((await outcome).stderr).toContain("Another program has changed");
  expect(await labels()).toEqual({ r0: "reject" });
});

it.each([
  ["the run", jsonLines(rowsOf(2, { answer: "refund" }))],
  ["a note", "Buy milk"],
  ["another table", "name,price\ntea,2\n"],
])("leaves %s at --out as it is", async (_, content) => {
  const { file, out, args } = setUp(rowsOf(2));
  file("labels.csv", content);
  expect([(await cli(...args, "--blank")).code, readFileSync(out, "utf8")]).toEqual([2, content]);
});

it("leads from no labels to a certificate, by the command that it prints", async () => {
  const rows = simulatedRows(400, { strong: 2.5, fair: 1 });
  const { file, run, out, args } = setUp([]);
  file("run.jsonl", compact(rows.map(({ answer, ...row }) => row)));
  const fillIn = async (count) => {
    const { stdout } = await cli(...args, "--blank", `${count}`);
    const text = readFileSync(out, "utf8");
    file(
      "labels.csv",
      text.replace(/^(\d+),,/gm, (_, id) => `${id},${rows[id].answer},`),
    );
    const advised = /credalgraph (calibrate .*) profile.json/.exec(stdout)[1].split(" ");
    return cli(...advised, file("profile.json"));
  };
  const early = await fillIn(60);
  expect([early.code, early.stdout]).toEqual([3, expect.stringContaining("Label 90 more")]);
  expect((await fillIn(140)).stdout).toContain(
    "at most 10% error among accepted answers, with 90%",
  );

  const scored = await cli("eval", run, "--labels", out, "--json");
  expect(JSON.parse(scored.stdout).rows.scored).toBe(200);
  const target = ["--max-error", "0.1", "--out"];
  await cli("calibrate", run, "--labels", out, "--one-look", ...target, file("once.json"));
  const inline = file("inline.jsonl", compact(await gather(withLabels(readRun(run), out))));
  await cli("calibrate", inline, ...target, file("plain.json"));
  expect(readFileSync(file("once.json"), "utf8")).toBe(readFileSync(file("plain.json"), "utf8"));
});
