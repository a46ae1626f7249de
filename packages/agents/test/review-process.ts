// One run of a reviewed workflow on PostgreSQL, for tests that kill and restart it.

import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { z } from "zod";
import { answerReview, createPanel, humanReview, reviewSchema } from "../src/index.ts";

const { baseUrl, thread, candidates, input, reply } = JSON.parse(process.argv[2]!);
const member = (model: string) => [model, { model: `openai:${model}`, baseUrl }];
const panel = createPanel({ members: Object.fromEntries(["a", "b", "c"].map(member)), candidates });

const checkpointer = PostgresSaver.fromConnString(process.env.TEST_DATABASE_URL!);
const State = new StateSchema({
  question: z.string(),
  verdict: panel.verdictSchema.optional(),
  reviewed: reviewSchema(panel).optional(),
});
const graph = new StateGraph(State)
  .addNode("judge", panel.asNode())
  .addNode("review", humanReview())
  .addEdge(START, "judge")
  .addEdge("judge", "review")
  .compile({ checkpointer });

const config = { configurable: { thread_id: thread } };

/** The lock that docs/tasks/ask-a-person.md advises where several processes take replies. */
async function answerUnderLock() {
  const connection = await checkpointer.pool.connect();
  try {
    await connection.query("BEGIN");
    await connection.query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", [thread]);
    return await answerReview(graph, reply, config);
  } finally {
    await connection.query("COMMIT");
    connection.release();
  }
}

const run = reply ? answerUnderLock() : graph.invoke(input ?? null, config);
console.log(JSON.stringify(await run.catch(({ code, name }) => ({ error: code ?? name }))));
await checkpointer.end();
