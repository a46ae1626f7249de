import { MemorySaver } from "@langchain/langgraph";
import { describe } from "vitest";
import { createPanel } from "../../packages/agents/src/index.ts";
import { batch, readRun, replay } from "../../packages/runs/src/index.ts";
import { gather, jsonLines, scratch } from "../../packages/runs/test/scratch.ts";
import { conforms } from "./table.ts";

async function runOf(panel, input) {
  const file = scratch();
  const columns = Object.fromEntries(Object.keys(input).map((field) => [field, field]));
  const out = file("run.jsonl");
  await batch({ panel, questions: file("in.jsonl", jsonLines([input])), out, columns });
  return out;
}

const verdictsIn = async (rows) => (await gather(rows)).map(({ verdict }) => verdict);

describe("invoke", () => conforms((panel, input) => createPanel(panel).invoke(input)));

describe("stream", () =>
  conforms(async (panel, input) => (await gather(await createPanel(panel).stream(input))).at(-1)));

describe("the graph", () =>
  conforms(async (panel, input) => {
    const { graph } = createPanel(panel);
    graph.checkpointer = new MemorySaver();
    return (await graph.invoke(input, { configurable: { thread_id: "1" } })).verdict;
  }));

describe("batch", () =>
  conforms(async (panel, input) => verdictsIn(readRun(await runOf(panel, input)))));

describe("replay", () =>
  conforms(async (panel, input) => verdictsIn(replay(await runOf(panel, input)))));
