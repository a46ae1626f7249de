import { MemorySaver, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { describe, expect } from "vitest";
import { z } from "zod";
import { createPanel, VerdictSchema } from "../../packages/agents/src/index.ts";
import { aggregate } from "../../packages/core/src/index.ts";
import { batch, readRun, recorder, replay } from "../../packages/runs/src/index.ts";
import { gather, jsonLines, scratch } from "../../packages/runs/test/scratch.ts";
import { conformsOnRecords as conforms } from "./records.ts";

describe("extract, and aggregate on each field", () =>
  conforms(async (options, { schema, ...input }) => {
    const panel = createPanel(options);
    const verdict = await panel.extract(schema, input);
    const { quorum, profile, costs } = panel.settings;
    for (const field of Object.values(verdict.fields)) {
      expect(aggregate(field, { quorum, profile, costs })).toMatchObject({
        status: field.status,
        bounds: field.bounds,
      });
    }
    return verdict;
  }));

describe("stream", () =>
  conforms(async (panel, input) => (await gather(await createPanel(panel).stream(input))).at(-1)));

describe("a graph's node", () =>
  conforms(async (panel, { schema, question }) => {
    const graph = new StateGraph(new StateSchema({ question: z.string(), verdict: VerdictSchema }))
      .addNode("read", createPanel(panel).asNode({ schema }))
      .addEdge(START, "read")
      .compile({ checkpointer: new MemorySaver() });
    return (await graph.invoke({ question }, { configurable: { thread_id: "1" } })).verdict;
  }));

describe("batch and replay", () =>
  conforms(async (panel, { schema, ...input }) => {
    const file = scratch();
    const out = file("run.jsonl");
    await batch({ panel, schema, questions: file("in.jsonl", jsonLines([input])), out });
    return [...(await gather(readRun(out))), ...(await gather(replay(out)))].map(
      ({ verdict }) => verdict,
    );
  }));

describe("a recorder's run, audited, from a call and from a node", () =>
  conforms(async (options, { schema, question }) => {
    const path = scratch()("live.jsonl");
    const onVerdict = recorder(path, { audit: 1 });
    const panel = createPanel({ ...options, onVerdict });
    await panel.extract(schema, { question });
    await panel.asNode({ schema })({ question });
    await onVerdict.flush();
    const replayed = await gather(replay(path));
    expect(replayed.map(({ row }) => [row.question, row.openEnded])).toEqual(
      Array(2).fill([question, undefined]),
    );
    return replayed.flatMap(({ row, verdict }) => [row.verdict, verdict]);
  }));
