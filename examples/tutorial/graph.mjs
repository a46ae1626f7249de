import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createPanel, routeByVerdict } from "credalgraph";
import { z } from "zod";
import options from "./panel.mjs";

const panel = createPanel(options);
const State = new StateSchema({
  question: z.string(),
  verdict: panel.verdictSchema,
  outcome: z.string(),
});

const graph = new StateGraph(State)
  .addNode("judge", panel.asNode())
  .addNode("desk", ({ verdict }) => ({ outcome: `Sent to the ${verdict.answer} desk.` }))
  .addNode("person", ({ verdict }) => ({ outcome: `Left to a person: ${verdict.reason}.` }))
  .addEdge(START, "judge")
  .addConditionalEdges("judge", routeByVerdict({ accept: "desk", otherwise: "person" }))
  .compile();

for (const question of ["Has my package been sent yet?", "Are you hiring?"]) {
  console.log((await graph.invoke({ question })).outcome);
}
