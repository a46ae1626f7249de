import { EXAMPLES, embedders } from "../../../packages/agents/test/word-counts.ts";
import type { Row } from "../row.ts";

const router = () => ({
  members: embedders(EXAMPLES),
  candidates: Object.keys(EXAMPLES),
  noneOfThese: true,
});

export default [
  {
    name: "embedders route by their examples",
    panel: router,
    input: { question: "Send money back, please" },
    verdict: { status: "accept", answer: "refund" },
    members: ["ok", "ok"],
  },
  {
    name: "embedders find a message off the list",
    panel: router,
    input: { question: "Tell me a joke" },
    verdict: { status: "abstain", reason: "none-of-these" },
    members: ["ok", "ok"],
  },
  {
    name: "embedders know their own example",
    panel: router,
    input: { question: "Parcel is late!" },
    verdict: { answer: "delivery", members: [{ isExample: true }, { isExample: true }] },
    members: ["ok", "ok"],
  },
  {
    name: "an embedder gives no vector",
    panel: router,
    input: { question: "???" },
    verdict: { status: "unavailable" },
    members: ["invalid-reply", "invalid-reply"],
  },
] satisfies Row[];
