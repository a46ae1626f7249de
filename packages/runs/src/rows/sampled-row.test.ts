import { createPanel, solver } from "@credalgraph/agents";
import { candidateMeeting } from "@credalgraph/core/text";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { gather, jsonLines, scratch } from "../../test/scratch.ts";
import { batch, planBatch, readRun, replay } from "../index.ts";
import { parseRow } from "./parse-row.ts";
import { replayRow } from "./replay.ts";

function solversOf(samples) {
  const entries = Object.entries(samples).map(([id, runs]) => {
    const left = [...runs];
    return [id, solver(() => left.shift(), { samples: runs.length })];
  });
  return Object.fromEntries(entries);
}

test("equal answers spelled apart are one, a label finds them, and a missing one counts", async () => {
  const samples = { small: ["\\pi/2", 3, null, ""], large: ["\\frac{\\pi}{2}", "\\frac{\\pi}{2}"] };
  const line = { answer: "π / 2", samples, cost: { small: 1, large: 2 } };
  const [{ row, verdict }] = await gather(replay(scratch()("log.jsonl", jsonLines([line]))));
  expect(row.candidates).toEqual(["\\frac{\\pi}{2}", "3", "None of these"]);
  expect(row.members.map((each) => each.probabilities)).toEqual([
    [0.25, 0.25, 0.5],
    [1, 0, 0],
  ]);
  expect(candidateMeeting([row.answer], row)).toBe(verdict.leader);
  expect(verdict.usage).toMatchObject({ calls: 6, cost: 3 });
});

test("samples stand beside stated probabilities", () => {
  const line = {
    candidates: ["yes", "no"],
    members: { a: [0.9, 0.1] },
    samples: { b: ["Yes", "eh"], c: null },
  };
  const { members } = parseRow(line, "1");
  expect(members.map((each) => each.probabilities ?? each.status)).toEqual([
    [0.9, 0.1, 0],
    [0.5, 0, 0.5],
    "failed",
  ]);
});

test.each([
  [{ a: "42" }, /line 1.*"a" are not a list/],
  [{ a: [{ text: "42" }] }, /not text/],
  [{ a: Array(1001).fill("1") }, /limit is 1000/],
])("faulty samples are refused by name: %#", async (samples, message) => {
  const path = scratch()("log.jsonl", jsonLines([{ samples }]));
  await expect(gather(readRun(path))).rejects.toThrow(message);
});

test("a log gives the verdict and the calls of a live panel, adaptive or not", async () => {
  const run = fc.constantFrom("42", "42", "42", "42", "42", "41", "7", null);
  const runs = fc.array(run, { minLength: 2, maxLength: 7 });
  const logs = fc.dictionary(fc.constantFrom("a", "b", "c"), runs, { minKeys: 1 });
  const lists = fc.constantFrom(undefined, ["41", "42"]);
  const essence = ({ status, answer, usage, members }) => [
    status,
    answer,
    usage.calls,
    members.map((each) => each.samples),
  ];
  const property = fc.asyncProperty(
    logs,
    lists,
    fc.boolean(),
    async (samples, candidates, adaptive) => {
      const panel = createPanel({ members: solversOf(samples), candidates, adaptive });
      const replayed = replayRow(parseRow({ samples, candidates }, "1"), { adaptive });
      expect(essence(replayed)).toEqual(essence(await panel.invoke({ question: "?" })));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["three that agree", { a: "AAAAA", b: "AAAAA", c: "AAAAA" }, 3, "A"],
  ["a dissent that more runs outweigh", { a: "AAAAA", b: "AAAAA", c: "BAAAA" }, 12, "A"],
  ["a dissent that no more runs could", { a: "AAAAA", b: "AAAAA", c: "BBAAA" }, 9, null],
  ["one solver", { a: "ABAAAAAAAA" }, 5, "A"],
  ["runs with no answer", { a: "A-AA-AAAAA" }, 7, "A"],
  ["a tie", { a: "ABABAB" }, 6, null],
])("adaptive sampling of %s", (_, letters, calls, answer) => {
  const runs = Object.entries(letters).map(([id, text]) => [
    id,
    [...text].map((each) => each.replace("-", "")),
  ]);
  const row = parseRow({ samples: Object.fromEntries(runs) }, "1");
  expect(replayRow(row, { adaptive: true })).toMatchObject({ answer, usage: { calls } });
});

test("a plan names the members whose calls it cannot foresee", async () => {
  const file = scratch();
  const members = { chain: solver({ invoke: async () => "42" }, { samples: 2 }) };
  const questions = file("in.jsonl", jsonLines([{ question: "?" }]));
  const plan = await planBatch({ panel: { members }, questions, out: file("run.jsonl") });
  expect(plan.unforeseen).toEqual(["chain"]);
});

test("a batch plans for every sample, and matches labels by an async sameAnswer", async () => {
  const file = scratch();
  const questions = file("in.jsonl", jsonLines([{ question: "?", answer: "cba" }]));
  const sorted = (text) => [...text].sort().join("");
  const members = solversOf({ a: ["abc", "bca", "abc", "xyz"] });
  const panel = { members, sameAnswer: async (a, b) => sorted(a) === sorted(b) };
  const options = { panel, questions, out: file("run.jsonl") };
  expect(await planBatch(options)).toMatchObject({ estimate: { calls: 4 }, unforeseen: [] });
  await batch(options);
  expect(await gather(readRun(options.out))).toMatchObject([
    { answer: "abc", verdict: { answer: "abc" } },
  ]);
});
