import { MemorySaver, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { describe } from "vitest";
import { z } from "zod";
import { createPanel, VerdictSchema } from "../../packages/agents/src/index.ts";
import { batch, readRun, recorder, replay } from "../../packages/runs/src/index.ts";
import { gather, jsonLines, scratch } from "../../packages/runs/test/scratch.ts";
import { conforms } from "./table.ts";

async function runOf(panel, { schema, matchBy, unchecked, ...input }) {
  const file = scratch();
  const columns = Object.fromEntries(Object.keys(input).map((field) => [field, field]));
  const out = file("run.jsonl");
  await batch({
    panel,
    questions: file("in.jsonl", jsonLines([input])),
    out,
    columns,
    schema,
    matchBy,
    unchecked,
  });
  return out;
}

const verdictsIn = async (rows) => (await gather(rows)).map(({ verdict }) => verdict);

describe("invoke", () => conforms((panel, input) => createPanel(panel).invoke(input)));

describe("stream", () =>
  conforms(async (panel, input) => (await gather(await createPanel(panel).stream(input))).at(-1)));

const THREAD = { configurable: { thread_id: "1" } };

describe("a graph", () =>
  conforms(async (options, { schema, matchBy, unchecked, ...input }) => {
    const panel = createPanel(options);
    const graph = new StateGraph(new StateSchema({ question: z.string(), verdict: VerdictSchema }))
      .addNode("judge", panel.asNode({ schema, matchBy, unchecked, input: () => input }))
      .addEdge(START, "judge")
      .compile({ checkpointer: new MemorySaver() });
    // Only a node can be given a schema.
    if (schema) return (await graph.invoke(input, THREAD)).verdict;
    panel.graph.checkpointer = new MemorySaver();
    return (await panel.graph.invoke(input, THREAD)).verdict;
  }));

describe("a recorder", () =>
  conforms(async (panel, input) => {
    const path = scratch()("live.jsonl");
    const onVerdict = recorder(path, { audit: input.schema ? 1 : 0 });
    await createPanel({ ...panel, onVerdict }).invoke(input);
    await onVerdict.flush();
    return [...(await verdictsIn(readRun(path))), ...(await verdictsIn(replay(path)))];
  }));

describe("batch", () =>
  conforms(async (panel, input) => verdictsIn(readRun(await runOf(panel, input)))));

describe("replay", () =>
  conforms(async (panel, input) => verdictsIn(replay(await runOf(panel, input)))));
