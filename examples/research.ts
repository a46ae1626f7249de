// Two agents with different tools. When the panel abstains, they gather more evidence and try again.
import { tool } from "@langchain/core/tools";
import { END, MessagesAnnotation, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createPanel, routeByVerdict } from "credalgraph";
import { ChatLocal } from "credalgraph/local";
import { createAgent } from "langchain";
import { z } from "zod";
import { hosted, members } from "./members.ts";

const question = "What caused Tuesday's outage?";
const candidates = ["the database", "the network", "a certificate"];

/** A source that gives one more entry each time that it is searched. */
function source(name: string, entries: string[]) {
  let depth = 0;
  const search = () => entries.slice(0, ++depth).join(" ");
  return tool(search, { name, description: `Reads further in the ${name}.`, schema: z.object({}) });
}

const logs = source("logs", [
  "Connections to the database failed on Tuesday.",
  "The database was healthy. The outage was caused by a certificate, which had expired.",
]);
const tickets = source("tickets", [
  "On Tuesday, customers said that the network was down.",
  "The network was fine. The outage was caused by a certificate, and ended when it was renewed.",
]);

function researcher(model: string, search: typeof logs) {
  if (hosted)
    return createAgent({ model: model.replace("google:", "google-genai:"), tools: [search] });

  // The small local models cannot call tools or write numbers, so a graph does both for them.
  const local = new ChatLocal({ model: model.replace("local:", "") });
  return new StateGraph(MessagesAnnotation)
    .addNode("search", async () => ({ messages: [["human", await search.invoke({})]] }))
    .addNode("rate", async ({ messages }) => {
      const asked = `${messages[1]?.text}\n${question}`;
      const { probabilities } = await local.likelihoods({ question: asked, candidates });
      const rating = candidates.map((candidate, i) => [candidate, probabilities[i]]);
      return { messages: [["ai", JSON.stringify(Object.fromEntries(rating))]] };
    })
    .addEdge(START, "search")
    .addEdge("search", "rate")
    .compile({ name: search.name });
}

const [first, second] = Object.values(members) as [string, string];
const panel = createPanel({
  members: { logs: researcher(first, logs), tickets: researcher(second, tickets) },
  candidates,
  timeoutMs: 240_000,
});

const State = new StateSchema({
  question: z.string(),
  round: z.number().default(1),
  verdict: panel.verdictSchema,
});

const workflow = new StateGraph(State)
  .addNode("judge", panel.asNode())
  // The agents are told to look further, but never what the other one thinks.
  .addNode("dig", ({ round, verdict }) => {
    console.log(`Round ${round}: ${verdict.reason}, between ${verdict.contenders.join(" and ")}.`);
    return { round: round + 1, question: `${question} A first search was not enough.` };
  })
  .addEdge(START, "judge")
  .addConditionalEdges("judge", routeByVerdict({ accept: END, otherwise: "dig" }))
  .addConditionalEdges("dig", ({ round }) => (round > 2 ? END : "judge"))
  .compile();

const { verdict } = await workflow.invoke({ question });
console.log(verdict.answer ? `Accepted: ${verdict.answer}.` : "Still unsure: ask a person.");
