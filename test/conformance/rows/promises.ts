import { type Row, saying } from "../row.ts";

const PROFILE = {
  version: 2,
  members: ["a"],
  fingerprint: null,
  pool: { floor: 0.001, refits: [{ weights: [1] }] },
  gate: { maxMmi: 1, minLower: 0, clarifyBelow: 0, caution: 1 },
};
const byAnswer = (yes, no) => ({
  ...PROFILE,
  answerGates: [
    { answer: "yes", minLower: yes, settlesAt: 0.9 },
    { answer: "no", minLower: no, settlesAt: 0.6 },
  ],
  certificate: { maxError: 0.2, confidence: 0.9, byAnswer: { no: 0.2, ...(yes && { yes: 0.02 }) } },
});
const CASCADE = {
  ...byAnswer(0.9, 0.6),
  members: ["a", "b"],
  pool: { floor: 0.001, refits: [{ weights: [1, 1] }] },
  cascade: {
    stages: [
      { members: ["a"], reach: 1, pool: { ...PROFILE.pool, margins: { down: 0.5, up: 2 } } },
      { members: ["b"], reach: 0.5 },
    ],
  },
};
const rating = (stated) => ({
  candidates: ["1", "2", "3", "4", "5"],
  members: { a: () => stated },
  profile: {
    ...PROFILE,
    gate: { ...PROFILE.gate, minLower: 0.9 },
    tolerance: 1,
    certificate: { maxError: 0.05, confidence: 0.9, tolerance: 1 },
  },
});

export default [
  {
    name: "an answer misses its own threshold",
    panel: () => ({ members: { a: saying(0.8) }, profile: byAnswer(0.9, 0.6) }),
    verdict: { status: "abstain", reason: "low-confidence", threshold: { minLower: 0.9 } },
    members: ["ok"],
  },
  {
    name: "an answer reaches its own threshold",
    panel: () => ({ members: { a: saying(0.2) }, profile: byAnswer(0.9, 0.6) }),
    verdict: { answer: "no", certificate: { byAnswer: { yes: 0.02, no: 0.2 } } },
    members: ["ok"],
  },
  {
    name: "an uncertified answer is never accepted",
    panel: () => ({ members: { a: saying(1) }, profile: byAnswer(null, 0.6) }),
    verdict: { status: "abstain", reason: "uncertified", leader: "yes" },
    members: ["ok"],
  },
  {
    name: "a cascade stops early for the lenient answer",
    panel: () => ({ members: { a: saying(0.2), b: saying(0.2) }, profile: CASCADE }),
    verdict: { answer: "no" },
    members: ["ok", "not-needed"],
  },
  {
    name: "a cascade goes on for the strict answer",
    panel: () => ({ members: { a: saying(0.8), b: saying(0.8) }, profile: CASCADE }),
    verdict: { answer: "yes" },
    members: ["ok", "ok"],
  },
  {
    name: "a tolerance accepts a split between neighbours",
    panel: () => rating({ 4: 0.5, 5: 0.5 }),
    verdict: { answer: "4", certificate: { tolerance: 1 } },
    members: ["ok"],
  },
  {
    name: "a tolerance does not accept a split between the ends",
    panel: () => rating({ 1: 0.5, 5: 0.5 }),
    verdict: { status: "abstain", reason: "low-confidence" },
    members: ["ok"],
  },
] satisfies Row[];
