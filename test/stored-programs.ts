// The programs that wrote the fixtures of format 1. Changing them makes those fixtures stale.
import { interrupt, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { z } from "zod";

/** A panel before a review. Its members split, and `bo` pauses the graph if it is asked to. */
export function reviewedWorkflow({ createPanel, humanReview, reviewSchema }, checkpointer) {
  const calls = [];
  const member =
    (id, refund) =>
    ({ question }) => {
      calls.push(id);
      if (id === "bo" && question === "ask me") return interrupt("Your odds?");
      return { refund, reject: 1 - refund };
    };
  const panel = createPanel({
    members: { ada: member("ada", 0.875), bo: member("bo", 0.25) },
    candidates: ["refund", "reject"],
  });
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
  return { graph, calls };
}

/** Every kind of request, put to a chat model and a function. */
export function studyOptions(folder, onCall) {
  const invoke = async (messages) => {
    onCall();
    const prompt = messages.map(({ text }) => text).join("\n");
    return { text: replyTo(prompt), usage_metadata: { input_tokens: 100, output_tokens: 10 } };
  };
  const even = ({ candidates }) => {
    onCall();
    return Object.fromEntries(candidates.map((name) => [name, 1 / candidates.length]));
  };
  return {
    study: "correctness",
    panel: { members: { chat: { invoke }, even }, maxAttempts: 1 },
    questions: [`${folder}study-questions.jsonl`],
    repeats: 1,
    samples: 2,
  };
}

function replyTo(prompt) {
  const form = prompt.slice(prompt.lastIndexOf("in this form:"));
  const labels = [...form.matchAll(/"([A-Z])":/g)].map(([, label]) => label);
  const rated = (value) => JSON.stringify(Object.fromEntries(labels.map((l) => [l, value])));
  if (form.includes('"lower"')) return rated({ lower: 0.1, upper: 0.8 });
  if (labels.length > 0) return rated(1 / labels.length);
  if (form.includes('"groups"')) return '{"groups": []}';
  if (/"proposals"|\[<answer>/.test(form)) return '{"answers": ["wren", "finch"]}';
  return JSON.stringify({ answer: form.includes("<label>") ? "A" : "wren", probability: 0.7 });
}
