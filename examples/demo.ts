// `npm start`: a router, then an assistant. Each acts only when two local models are sure together.
import { START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createPanel, routeByVerdict, VerdictSchema } from "credalgraph";
import { z } from "zod";
import { localMembers } from "./members.ts";

console.log("A router on two embedding models, from examples/router/examples.csv:\n");
await import("./router.ts");
console.log("\nA graph on two small chat models:");

const panel = createPanel({ members: localMembers });

const State = new StateSchema({
  question: z.string(),
  candidates: z.array(z.string()),
  verdict: VerdictSchema,
  outcome: z.string(),
});

const workflow = new StateGraph(State)
  .addNode("judge", panel.asNode())
  .addNode("act", ({ verdict }) => ({ outcome: `Acted on "${verdict.answer}".` }))
  .addNode("askUser", ({ verdict }) => ({
    outcome: `Sent back for clarification: ${verdict.contenders.join(" or ")}?`,
  }))
  .addNode("holdBack", ({ verdict }) => ({ outcome: `Held back for a person: ${verdict.reason}.` }))
  .addEdge(START, "judge")
  .addConditionalEdges(
    "judge",
    routeByVerdict({ accept: "act", clarify: "askUser", otherwise: "holdBack" }),
  )
  .compile();

const desks = ["delivery", "payment", "password"];
const about = "What is this customer's message about?\n";
const questions = [
  { question: `${about}I forgot my password.`, candidates: desks },
  { question: `${about}I was charged but nothing came.`, candidates: desks },
  {
    question: "Which day is the meeting?",
    candidates: ["Monday", "Tuesday", "Wednesday", "Thursday"],
  },
];

for (const input of questions) {
  const { verdict, outcome } = await workflow.invoke(input);
  console.log(`\n${input.question}`);
  for (const member of verdict.members) {
    if (member.status === "failed") console.log(`  ${member.id} failed: ${member.error.message}`);
    if (member.status !== "ok") continue;
    const beliefs = member.probabilities?.map(
      (p, i) => `${input.candidates[i]} ${Math.round(100 * p)}%`,
    );
    console.log(`  ${member.id}: ${beliefs?.join(", ")}`);
  }
  console.log(`  → ${verdict.status}, MMI ${verdict.mmi?.toFixed(2) ?? "unknown"}. ${outcome}`);
  if (verdict.status === "unavailable") process.exit(4);
}
console.log(`
Ask your own:
  npm start -- ask "I'm locked out of my account." --config examples/router/router.json
  npm start -- ask "Which gas do plants take in?" -c "carbon dioxide" -c helium`);
