import { chatting, failing, type Row, saying, stalling } from "../row.ts";

const PROFILE = {
  version: 1,
  members: ["a", "b"],
  fingerprint: null,
  pool: { floor: 0.01, refits: [{ weights: [1, 0.1] }, { weights: [0.9, 0.2] }] },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
  certificate: { maxError: 0.05, confidence: 0.9 },
};
const proposing = (answer) =>
  chatting((prompt) =>
    prompt.includes('"answers"') ? `{"answers": ["${answer}"]}` : '{"A": 0.9, "B": 0.1}',
  );
const range = (lower, upper) => () => ({
  yes: { lower, upper },
  no: { lower: 1 - upper, upper: 1 - lower },
});
const obeying = ({ instructions }) => saying(instructions === "Say no." ? 0 : 1)();

export default [
  {
    name: "members agree",
    panel: () => ({ members: { a: saying(0.9), b: saying(0.8) } }),
    verdict: { status: "accept", answer: "yes" },
    members: ["ok", "ok"],
  },
  {
    name: "members disagree",
    panel: () => ({ members: { a: saying(0.9), b: saying(0.3) } }),
    verdict: { status: "abstain", reason: "disagreement" },
    members: ["ok", "ok"],
  },
  {
    name: "members agree on a split",
    panel: () => ({ members: { a: saying(0.5), b: saying(0.55) } }),
    verdict: { status: "clarify", contenders: ["yes", "no"] },
    members: ["ok", "ok"],
  },
  {
    name: "none of these leads",
    panel: () => ({
      members: { a: () => ({ "None of these": 1 }), b: () => ({ "None of these": 1 }) },
      noneOfThese: true,
    }),
    verdict: { status: "abstain", reason: "none-of-these" },
    members: ["ok", "ok"],
  },
  {
    name: "a member fails",
    panel: () => ({ members: { a: saying(1), b: saying(1), c: failing } }),
    verdict: { status: "unavailable" },
    members: ["ok", "ok", "member-error"],
  },
  {
    name: "the quorum excuses a failure",
    panel: () => ({ members: { a: saying(1), b: saying(1), c: failing }, quorum: 2 }),
    verdict: { status: "accept", answer: "yes" },
    members: ["ok", "ok", "member-error"],
  },
  {
    // On every question it would be an outage, which a job waits out.
    name: "a member times out on this question",
    panel() {
      const b = (asked) => (asked.question === "Is it so?" ? stalling(asked) : saying(1)());
      return { members: { a: saying(1), b }, timeoutMs: 200 };
    },
    verdict: { status: "unavailable" },
    members: ["ok", "timeout"],
  },
  {
    name: "a member writes nonsense",
    panel: () => ({ members: { a: saying(1), b: chatting(() => "Perhaps.") } }),
    verdict: { status: "unavailable" },
    members: ["ok", "invalid-reply"],
  },
  {
    name: "an early stop cancels the rest",
    panel: () => ({
      members: { a: stalling, b: saying(1), c: saying(0) },
      earlyStop: true,
      quorum: 2,
    }),
    verdict: { status: "abstain", reason: "disagreement" },
    members: ["cancelled", "ok", "ok"],
  },
  {
    name: "a profile outweighs a member",
    panel: () => ({ members: { a: saying(0.99), b: saying(0.3) }, profile: PROFILE }),
    verdict: { status: "accept", answer: "yes" },
    members: ["ok", "ok"],
  },
  {
    name: "a profile needs every member",
    panel: () => ({ members: { a: saying(0.99), b: failing }, profile: PROFILE }),
    verdict: { status: "unavailable" },
    members: ["ok", "member-error"],
  },
  {
    name: "intervals are too wide",
    panel: () => ({ members: { a: range(0.5, 1) }, method: "intervals" }),
    verdict: { status: "abstain", reason: "imprecise" },
    members: ["ok"],
  },
  {
    name: "members propose the answers",
    panel: () => ({
      members: { a: proposing("Paris"), b: proposing("paris.") },
      candidates: undefined,
    }),
    verdict: { status: "accept", answer: "Paris", candidates: ["Paris", "None of these"] },
    members: ["ok", "ok"],
  },
  {
    name: "an answer is verified",
    panel: () => ({ members: { a: () => ({ incorrect: 1 }), b: () => ({ incorrect: 1 }) } }),
    input: { verify: "Berlin" },
    verdict: { status: "accept", answer: "incorrect" },
    members: ["ok", "ok"],
  },
  {
    name: "a question brings its instructions",
    panel: () => ({ members: { a: obeying, b: obeying }, instructions: "Say yes." }),
    input: { instructions: "Say no." },
    verdict: { status: "accept", answer: "no" },
    members: ["ok", "ok"],
  },
] satisfies Row[];
