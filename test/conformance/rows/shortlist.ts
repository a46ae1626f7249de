import { expect } from "vitest";
import { EXAMPLES, embedders } from "../../../packages/agents/test/word-counts.ts";
import { chatting, type Row } from "../row.ts";

const others = Array.from({ length: 148 }, (_, i) => `topic ${i % 13} ${Math.floor(i / 13)}`);
const examples = {
  ...Object.fromEntries(others.map((name) => [name, ["something else"]])),
  ...EXAMPLES,
};
const candidates = Object.keys(examples);
const shown = expect.arrayContaining(["refund", "None of these"]);

/** A chat model that is sure of one candidate. */
const naming = (answer: string) =>
  chatting((prompt) => {
    const options = [...prompt.matchAll(/^([A-Z]+)\. (.*)$/gm)];
    const stated = options.map(([, label, text]) => [label, Number(text === answer)]);
    return JSON.stringify(Object.fromEntries(stated));
  });

const router =
  (answer: string, more = {}) =>
  () => ({
    members: { ...embedders(examples), chat: naming(answer) },
    candidates,
    shortlist: 2,
    ...more,
  });
const input = { question: "Send money back, please" };

const cascade = {
  version: 2,
  members: ["a", "b", "chat"],
  fingerprint: null,
  pool: { floor: 0.01, refits: [{ weights: [0.1, 0.1, 2] }] },
  cascade: {
    stages: [
      {
        members: ["a", "b"],
        reach: 1,
        pool: { floor: 0.01, refits: [{ weights: [1, 1] }], margins: { down: 0.5, up: 5 } },
      },
      { members: ["chat"], reach: 0.5 },
    ],
  },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0, caution: 1 },
  certificate: null,
};

export default [
  {
    name: "a chat model rates a shortlist of 150 labels",
    panel: router("refund"),
    input,
    verdict: { status: "accept", answer: "refund", members: [{}, {}, { shown }] },
    members: ["ok", "ok", "ok"],
  },
  {
    name: "a chat model finds nothing right on the shortlist",
    panel: router("None of these"),
    input,
    verdict: { status: "abstain", reason: "disagreement" },
    members: ["ok", "ok", "ok"],
  },
  {
    name: "without a shortlist nobody else is asked, whatever the quorum",
    panel: router("refund", { quorum: 2 }),
    input: { question: "???" },
    verdict: { status: "unavailable" },
    members: ["invalid-reply", "invalid-reply", "not-needed"],
  },
  {
    name: "a shortlist's embedders answer first in a cascade",
    panel: router("delivery", { profile: cascade }),
    input,
    verdict: { answer: "refund", cascade: { stop: "decided-early" } },
    members: ["ok", "ok", "not-needed"],
  },
  {
    name: "the chat model takes a doubtful message from the shortlist's embedders",
    panel: router("delivery", { profile: cascade }),
    input: { question: "money back please parcel is late" },
    verdict: { answer: "delivery", cascade: { stop: "last-stage" } },
    members: ["ok", "ok", "ok"],
  },
] as Row[];
