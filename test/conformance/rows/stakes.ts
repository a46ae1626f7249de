import { chatting, failing, type Row, saying, stalling } from "../row.ts";

const costs = { wrong: { yes: 50, no: 2 }, abstain: 1 };
const rating = (level: number) => () => ({ [level]: 1 });
const compare = { a: "Perhaps.", b: "Certainly." };
const preferringFirst = () => chatting(() => '{"A": 0.9, "B": 0.1, "C": 0}');
const preferringCertainty = () =>
  chatting((prompt) => {
    const isFirst = prompt.indexOf(compare.b) < prompt.indexOf(compare.a);
    return JSON.stringify({ A: Number(isFirst), B: Number(!isFirst), C: 0 });
  });

export default [
  {
    name: "costs hold back an expensive answer",
    panel: () => ({ members: { a: saying(0.875), b: saying(0.75) }, costs }),
    verdict: {
      status: "abstain",
      expectedCosts: [
        { answer: "yes", lower: 6.25, upper: 12.5 },
        { answer: "no", lower: 1.5, upper: 1.75 },
        { answer: null, lower: 1, upper: 1 },
      ],
    },
    members: ["ok", "ok"],
  },
  {
    name: "costs take a cheap answer that minLower would not",
    panel: () => ({ members: { a: saying(0.45), b: saying(0.42) }, costs }),
    verdict: { status: "accept", answer: "no" },
    members: ["ok", "ok"],
  },
  {
    name: "costs do not excuse a failure",
    panel: () => ({ members: { a: saying(0), b: saying(0), c: failing }, costs, maxAttempts: 1 }),
    verdict: { status: "unavailable" },
    members: ["ok", "ok", "member-error"],
  },
  {
    name: "a panel with costs stops early",
    panel: () => ({ members: { a: saying(0), b: saying(1), c: stalling }, costs, earlyStop: true }),
    verdict: { reason: "disagreement" },
    members: ["ok", "ok", "cancelled"],
  },
  {
    name: "a cascade stops by costs, which void its certificate",
    panel: () => ({
      members: { a: saying(0.2), b: stalling },
      costs,
      profile: {
        version: 2,
        members: ["a", "b"],
        fingerprint: null,
        pool: { floor: 1e-6, refits: [{ weights: [0.5, 0.5] }] },
        gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
        certificate: { maxError: 0.1, confidence: 0.9 },
        cascade: {
          stages: [
            {
              members: ["a"],
              reach: 1,
              pool: { floor: 1e-6, refits: [{ weights: [1] }], margins: { down: 1, up: 1 } },
            },
            { members: ["b"], reach: 0.5 },
          ],
        },
      },
    }),
    verdict: { answer: "no", certificate: null, cascade: { stop: "decided-early" } },
    members: ["ok", "not-needed"],
  },
  {
    name: "a split between 4 and 5 passes",
    panel: () => ({ members: { a: rating(4), b: rating(5) } }),
    input: { scale: [1, 5], passAt: 4 },
    verdict: { answer: "pass", expectedScore: { lower: 4, upper: 5 } },
    members: ["ok", "ok"],
  },
  {
    name: "a score without a pass mark is a level",
    panel: () => ({ members: { a: rating(2), b: rating(2) } }),
    input: { scale: { 1: "Wrong", 2: "Right" } },
    verdict: { answer: "2", rubric: { levels: [1, 2] }, expectedScore: { lower: 2, upper: 2 } },
    members: ["ok", "ok"],
  },
  {
    name: "a comparison finds the better response",
    panel: () => ({ members: { a: preferringCertainty(), b: preferringCertainty() } }),
    input: { compare },
    verdict: { answer: "b", usage: { calls: 4 } },
    members: ["ok", "ok"],
  },
  {
    name: "judges that prefer a position abstain",
    panel: () => ({ members: { a: preferringFirst(), b: preferringFirst() } }),
    input: { compare },
    verdict: { status: "abstain", reason: "disagreement", dissent: { low: "a (swapped)" } },
    members: ["ok", "ok"],
  },
] satisfies Row[];
