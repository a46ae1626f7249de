// What a panel adds to the calls that it makes.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { createPanel, recorder } from "credalgraph";
import PQueue from "p-queue";
import { loopback } from "../packages/agents/test/loopback.ts";
import { atMost, printRows, type Row, race } from "./harness.ts";

const candidates = ["refund", "replace", "reject"];
const question = "The kettle that I bought last week leaks. What will you do about it?";

async function throughTheClient(baseURL: string): Promise<Row[]> {
  const models = ["a", "b", "c"].map(
    (model) => new ChatOpenAI({ model, apiKey: "none", configuration: { baseURL } }),
  );
  const members = Object.fromEntries(models.map((model) => [model.model, model]));
  const panel = createPanel({ members, candidates });
  const verdict = async () => {
    const { status } = await panel.invoke({ question });
    if (status === "unavailable") throw new Error("A member failed, so the timing means nothing.");
  };
  const thousand = (job: () => Promise<unknown>) => () =>
    new PQueue({ concurrency: 50 }).addAll(Array.from({ length: 1000 }, () => job));

  const many = await race(
    {
      ours: thousand(verdict),
      baseline: thousand(() => Promise.all(models.map((model) => model.invoke(question)))),
    },
    { rounds: 7 },
  );
  const folder = mkdtempSync(join(tmpdir(), "credalgraph-"));
  const onVerdict = recorder(join(folder, "live.jsonl"));
  const recording = createPanel({ members, candidates, onVerdict });
  const recorded = await race(
    {
      ours: () => thousand(() => recording.invoke({ question }))().then(onVerdict.flush),
      baseline: thousand(verdict),
    },
    { rounds: 7 },
  );
  rmSync(folder, { recursive: true });
  const one = await race(
    { ours: verdict, baseline: () => models[0]!.invoke(question) },
    { rounds: 15 },
  );
  return [
    atMost("One verdict from three 200 ms models, against one call", one, 1.05),
    atMost("1,000 questions at concurrency 50, against the bare client", many, 1.15),
    atMost("The same with `recorder`, against without", recorded, 1.05),
  ];
}

const ids = ["a", "b", "c", "d", "e"];
const instant = async () => ({ refund: 0.8, replace: 0.1, reject: 0.1 });
const instantPanel = createPanel({
  members: Object.fromEntries(ids.map((id) => [id, instant])),
  candidates,
});

/** The least that one would write by hand: a node for each member, and one that takes the minimum. */
function handBuiltGraph() {
  const State = Annotation.Root({
    question: Annotation<string>,
    reports: Annotation<number[][]>({ reducer: (a, b) => a.concat(b), default: () => [] }),
    lower: Annotation<number[]>,
  });
  const builder = new StateGraph(State).addNode("aggregate" as string, ({ reports }) => ({
    lower: candidates.map((_, i) => Math.min(...reports.map((report) => report[i]!))),
  }));
  for (const id of ids) {
    builder
      .addNode(id, async () => ({ reports: [Object.values(await instant())] }))
      .addEdge(START, id);
  }
  return builder.addEdge(ids, "aggregate").compile();
}

async function overhead(): Promise<Row[]> {
  const handBuilt = handBuiltGraph();
  const { direct, graph, baseline } = await race(
    {
      direct: () => instantPanel.invoke({ question }),
      graph: () => instantPanel.graph.invoke({ question }),
      baseline: () => handBuilt.invoke({ question }),
    },
    { rounds: 1500, warmUps: 1000 },
  );
  const against = "five instant members, against a hand-built fan-out";
  return [
    atMost(`\`panel.invoke\`, ${against}`, { ours: direct, baseline }, 0.5),
    atMost(`\`panel.graph\`, ${against}`, { ours: graph, baseline }, 1.25),
  ];
}

async function heapGrowth(): Promise<Row> {
  if (!globalThis.gc) throw new Error("Run this with node --expose-gc.");
  // One signal for all calls, as a server has, since that is where listeners would pile up.
  const { signal } = new AbortController();
  const heapAfter = async (count: number) => {
    for (let i = 0; i < count; i++) await instantPanel.invoke({ question: `${i}` }, { signal });
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 2 ** 20;
  };
  const [early, late] = [await heapAfter(10_000), await heapAfter(90_000)];
  return {
    work: "Heap after 100,000 verdicts, against after 10,000",
    ours: `${late.toFixed(1)} MB`,
    baseline: `${early.toFixed(1)} MB`,
    result: `${(late / early).toFixed(2)}×`,
    target: "flat",
    met: late < early * 1.05,
  };
}

if (isMainThread) {
  const rows = [...(await overhead()), await heapGrowth()];
  // The models get a thread of their own, as they would have a machine of their own.
  const models = new Worker(new URL(import.meta.url));
  const [url] = await once(models, "message");
  printRows([...(await throughTheClient(url)), ...rows]);
  await models.terminate();
} else {
  const server = await loopback(() => {
    server.calls.length = 0;
    return '{"A": 0.34, "B": 0.33, "C": 0.33}';
  }, 200);
  parentPort?.postMessage(server.url);
}
