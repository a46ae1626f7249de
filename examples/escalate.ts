// One panel, certified as a whole, asks its members in turn. What it holds back goes to a person.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createPanel, routeByVerdict } from "credalgraph";
import { batch, calibrate, readExamples, readRun } from "credalgraph/eval";
import { z } from "zod";

const examples = await readExamples(`${import.meta.dirname}/router/examples.csv`);
const options = {
  members: {
    minilm: { model: "local:sentence-transformers/all-MiniLM-L6-v2", examples },
    e5: { model: "local:intfloat/e5-small-v2", examples },
  },
  candidates: Object.keys(examples),
  noneOfThese: true,
};
const questions = `${import.meta.dirname}/router/tickets.csv`;
const folder = await mkdtemp(join(tmpdir(), "credalgraph-"));
const out = join(folder, "run.jsonl");

await batch({ panel: options, questions, out });
const { profile, shortfall } = await calibrate(readRun(out), { maxError: 0.15, cascade: true });
if (!profile) throw new Error(shortfall.message);
const panel = createPanel({ ...options, profile });

const State = new StateSchema({ question: z.string(), verdict: panel.verdictSchema });
const graph = new StateGraph(State)
  .addNode("panel", panel.asNode())
  .addNode("review", () => ({}))
  .addEdge(START, "panel")
  .addConditionalEdges("panel", routeByVerdict({ accept: END, otherwise: "review" }))
  .compile();

for (const question of ["I forgot my password.", "I was charged but nothing came."]) {
  const { verdict } = await graph.invoke({ question });
  const asked = verdict.members.filter(({ status }) => status === "ok").map(({ id }) => id);
  console.log(`${question}\n  ${verdict.answer ?? "for review"}, from ${asked.join(" and ")}`);
}
await rm(folder, { recursive: true });
