// Fixtures that commit daa6fb2 wrote. Runs, profiles and the database have theirs beside their code.
import { readFileSync } from "node:fs";
import { Command, MemorySaver } from "@langchain/langgraph";
import { expect, test, vi } from "vitest";
import * as library from "../packages/agents/src/index.ts";
import { scratch } from "../packages/runs/test/scratch.ts";
import { runStudy } from "../packages/studies/src/index.ts";
import { reviewedWorkflow, studyOptions } from "./stored-programs.ts";

const folder = `${import.meta.dirname}/fixtures/`;
const fixture = (name) => readFileSync(folder + name, "utf8");

function restored(thread_id) {
  const saved = JSON.parse(fixture("checkpoints-1.json"), (_, value) =>
    value?.utf8 === undefined ? value : new TextEncoder().encode(value.utf8),
  );
  const workflow = reviewedWorkflow(library, Object.assign(new MemorySaver(), saved));
  return { ...workflow, thread: { configurable: { thread_id } } };
}

test("a study's journal of format 1 answers every request, with the same findings", async () => {
  const onCall = vi.fn();
  const out = scratch()("journal.jsonl", fixture("study-journal-1.jsonl"));
  const { findings } = await runStudy({ ...studyOptions(folder, onCall), out });
  expect(onCall).not.toHaveBeenCalled();
  expect(findings).toEqual(JSON.parse(fixture("study-findings-1.json")));
});

test("a thread of format 1 that waits for review can be answered", async () => {
  const { graph, calls, thread } = restored("review");
  const { reviewId } = (await graph.getState(thread)).tasks[0].interrupts[0].value;
  expect(await library.answerReview(graph, { reviewId, answer: "reject" }, thread)).toMatchObject({
    verdict: { reason: "disagreement", mmi: 0.625 },
    reviewed: { status: "answered", answer: "reject" },
  });
  expect(calls).toEqual([]);
});

test("a thread of format 1 that paused inside the panel asks only the unfinished member", async () => {
  const { graph, calls, thread } = restored("member");
  const { verdict } = await graph.invoke(new Command({ resume: { refund: 1 } }), thread);
  expect(verdict).toMatchObject({ status: "accept", answer: "refund" });
  expect(calls).toEqual(["bo"]);
});
