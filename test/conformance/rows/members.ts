import { AIMessage } from "@langchain/core/messages";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { solver } from "../../../packages/agents/src/index.ts";
import { type Row, saying } from "../row.ts";

/** Each question gets these answers again, provided that it draws them all or all are alike. */
function answering(...answers) {
  let run = 0;
  return solver(() => answers[run++ % answers.length], { samples: answers.length });
}

const agent = new StateGraph(MessagesAnnotation)
  .addNode("reply", ({ messages }) => ({
    messages: [new AIMessage(messages.length > 1 ? '{"yes": 0.9, "no": 0.1}' : "Hm.")],
  }))
  .addEdge(START, "reply")
  .compile();

const sure = () => answering("yes", "yes", "yes", "yes", "yes");

export default [
  {
    name: "an agent is asked again, and reports",
    panel: () => ({ members: { agent, plain: saying(0.8) } }),
    verdict: { answer: "yes", usage: { calls: 3 } },
    members: ["ok", "ok"],
  },
  {
    name: "a solver sits beside a member that rates",
    panel: () => ({ members: { a: answering("yes", "Yes.", "yes", null), b: saying(0.8) } }),
    verdict: { answer: "yes", members: [{ probabilities: [0.75, 0, 0.25] }, {}] },
    members: ["ok", "ok"],
  },
  {
    name: "one solver's answers are merged by an async sameAnswer",
    panel: () => ({
      members: { a: answering("ab", "ba", "ab", "xyz") },
      candidates: undefined,
      sameAnswer: async (a, b) => a.length === b.length,
    }),
    verdict: { answer: "ab", merged: [{ candidate: "ab", wordings: ["ba"] }], usage: { calls: 4 } },
    members: ["ok"],
  },
  ...[["yes", "no"], undefined].map((candidates) => ({
    name: `adaptive sampling stops early, ${candidates ? "with" : "without"} candidates`,
    panel: () => ({ members: { a: sure(), b: sure() }, candidates, adaptive: true }),
    verdict: { answer: "yes", usage: { calls: 4 } },
    members: ["ok", "ok"],
  })),
  {
    name: "adaptive sampling goes on while no answer leads",
    panel: () => ({ members: { a: sure(), b: answering("no", "no", "no", "no") }, adaptive: true }),
    verdict: { reason: "disagreement", usage: { calls: 9 } },
    members: ["ok", "ok"],
  },
] satisfies Row[];
