// A RAG graph that checks its answer claim by claim. It rewrites one that has an unsupported claim,
// and hands it to a person if that does not help.
import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { createPanel, type MemberFunction, VerdictSchema } from "credalgraph";
import { z } from "zod";
import { hosted, members } from "./members.ts";

const sources = ["Returns are free within 30 days of delivery.", "Refunds take five working days."];

// The default local models are too small to rate claims, so without keys two word matchers do.
function matching(words: RegExp): MemberFunction {
  return ({ claims = [], sources = [] }) =>
    claims.map((claim) => {
      if (claim.endsWith("!")) return null;
      const known = sources.join(" ").toLowerCase();
      const isKnown = claim
        .toLowerCase()
        .match(words)
        ?.every((word) => known.includes(word));
      return isKnown ? 0.95 : 0.05;
    });
}
const matchers = { everyWord: matching(/\w+/g), longWords: matching(/\w{5,}|\d+/g) };
const panel = createPanel({ members: hosted ? members : matchers });

const text = "Hello! Returns are free within 30 days. We also pay you a bonus.";
const { claims, kept } = await panel.ground({ text, sources });
for (const { text, verdict } of claims) console.log(`${verdict.answer ?? "unsure"}: ${text}`);
console.log(`Kept: ${kept}\n`);

const State = new StateSchema({
  question: z.string(),
  draft: z.string(),
  isRewritten: z.boolean().default(false),
  verdict: VerdictSchema.optional(),
});
type State = typeof State.State;

const check = panel.asNode({
  input: ({ question, draft }: State) => ({ question, ground: { text: draft, sources } }),
});

function next({ verdict, isRewritten }: State) {
  if (verdict!.answer === "supported") return "send";
  return verdict!.kept && !isRewritten ? "rewrite" : "handOver";
}

function say(line: string) {
  console.log(line);
  return {};
}

const graph = new StateGraph(State)
  .addNode("check", check)
  // Your own model would write again, told which of `verdict.claims` to leave out.
  .addNode("rewrite", ({ verdict }) => ({ draft: verdict!.kept!, isRewritten: true }))
  .addNode("send", ({ draft }) => say(`Sent: ${draft}`))
  .addNode("handOver", ({ question }) => say(`For a person: ${question}`))
  .addEdge(START, "check")
  .addConditionalEdges("check", next, ["send", "rewrite", "handOver"])
  .addEdge("rewrite", "check")
  .addEdge("send", END)
  .compile();

await graph.invoke({ question: "Are returns free?", draft: text });
await graph.invoke({ question: "Do you ship to Peru?", draft: "Hello! We ship to Peru daily." });
