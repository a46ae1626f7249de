// Fixtures that commit 223aa7c wrote.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createPanel } from "../packages/agents/src/index.ts";
import { calibrate, evaluate } from "../packages/eval/src/index.ts";
import { readRun, replay } from "../packages/runs/src/index.ts";
import { gather, jsonLines, scratch } from "../packages/runs/test/scratch.ts";
import {
  CALIBRATIONS,
  KINDS,
  panelOptions,
  ROWS_TO_CALIBRATE,
  seededRows,
} from "./stored-kinds.ts";

const pathOf = (name) => `${import.meta.dirname}/fixtures/223aa7c/${name}`;
const textOf = (name) => readFileSync(pathOf(name), "utf8");
const profileOf = (name) => JSON.parse(textOf(`profile-${name}.json`));
const DECIDED = JSON.parse(textOf("decided.json"));

test.for(Object.keys(KINDS))("a run of the kind %s replays unchanged", async (kind) => {
  const replayed = await gather(replay(pathOf(`run-${kind}.jsonl`)));
  expect(replayed).toHaveLength(3);
  for (const { row, verdict } of replayed) expect(verdict).toEqual(row.verdict);
  expect((await evaluate(readRun(pathOf(`run-${kind}.jsonl`)))).rows.scored).toBe(3);
});

test.for(Object.keys(KINDS))("its verdicts of the kind %s resume with no call", async (kind) => {
  const [{ question, verdict }] = await gather(readRun(pathOf(`run-${kind}.jsonl`)));
  const {
    row: { answer, ...own },
    columns,
    ...forAll
  } = KINDS[kind];
  const onUpdate = vi.fn();
  const input = { question, ...own, ...forAll };
  const resumed = await createPanel(panelOptions()).resume(input, verdict, { onUpdate });
  expect(onUpdate).not.toHaveBeenCalled();
  expect(resumed).toMatchObject({ answer: verdict.answer, mmi: verdict.mmi });
});

test.for(Object.keys(CALIBRATIONS))("the profile %s gives the same verdicts", async (name) => {
  const profile = profileOf(name);
  const rows = seededRows(24, { asRecords: name === "record", seed: "later" });
  const stored = rows.map(({ members, schema, ...row }) => ({
    version: 1,
    ...row,
    verdict: { members, schema },
  }));
  const replayed = await gather(replay(scratch()("run.jsonl", jsonLines(stored)), { profile }));
  const outcomes = replayed.map(
    ({ verdict: { status, answer, usage, mmi } }) =>
      `${status} ${answer ?? ""} ${usage.calls} ${Number(mmi.toFixed(9))}`,
  );
  expect(outcomes).toEqual(DECIDED[name].verdicts);
  expect(replayed[0].verdict.certificate?.profileId ?? null).toBe(DECIDED[name].profileId);
});

test.for(Object.keys(CALIBRATIONS))("calibrating %s again finds the same gate", async (name) => {
  const rows = seededRows(ROWS_TO_CALIBRATE, { asRecords: name === "record" });
  const { profile, heldOut } = await calibrate(rows, CALIBRATIONS[name]);
  expect(profile).toMatchObject(profileOf(name));
  expect(heldOut).toEqual(DECIDED[name].heldOut);
});

test("labels and their .tested repeat the same test", async () => {
  const file = scratch();
  const labels = file("labels.csv", textOf("labels.csv"));
  const tested = file("labels.csv.tested", textOf("labels.csv.tested"));
  const compact = seededRows(400).map(({ answer, members, ...row }) => ({
    ...row,
    members: Object.fromEntries(members.map(({ id, probabilities }) => [id, probabilities])),
  }));
  const { profile } = await calibrate(compact, { labels, maxError: 0.15 });
  expect(profile).toMatchObject(profileOf("labels"));
  expect(readFileSync(tested, "utf8")).toBe(textOf("labels.csv.tested"));
});
