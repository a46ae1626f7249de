import { createPanel, solver } from "@credalgraph/agents";
import { storedRow } from "@credalgraph/runs/internal";
import { describe, expect, it, test } from "vitest";
import { risksOf } from "../risks/risk.ts";
import { labelledItems } from "../risks/truth.ts";
import { calibrate } from "./calibrate.ts";
import { pathsOf } from "./certify/paths.ts";
import { talliesAt } from "./certify/thresholds.ts";
import { exampleOf } from "./examples.ts";

const candidates = ["x", "y"];

/** Four of its five runs say x. The fifth fails on an easy question, and rambles on a hard one. */
function fourOfFive() {
  const runs = new Map();
  const solve = ({ question }) => {
    runs.set(question, (runs.get(question) ?? 0) + 1);
    if (runs.get(question) % 5 > 0) return "x";
    if (question.startsWith("easy")) throw new Error("Down");
    return "other";
  };
  return solver(solve, { samples: 5 });
}
const members = { a: fourOfFive(), b: fourOfFive() };

/** One question in ten is hard, and there x is wrong half of the time. */
async function rowsOf(panel, from: number, count: number) {
  const rows = [];
  for (let n = from; n < from + count; n++) {
    const input = { question: `${n % 10 ? "easy" : "hard"} ${n}`, candidates };
    const asked = { id: `${n}`, input, answer: n % 20 ? "x" : "y" };
    rows.push(storedRow(asked, panel.settings, await panel.invoke(input)));
  }
  return rows;
}

test.for([{}, { cascade: true }])(
  "a certificate counts only what a live panel accepts despite failed runs: %j",
  async (options) => {
    const run = await rowsOf(createPanel({ members, candidates }), 0, 200);
    const { profile } = await calibrate(run, { maxError: 0.2, ...options });
    const later = await rowsOf(createPanel({ members, candidates, profile }), 200, 40);
    const accepted = later.filter(({ verdict }) => verdict.status === "accept");
    const wrong = accepted.filter(({ verdict, answer }) => verdict.answer !== answer);
    expect(accepted.length).toBeGreaterThan(0);
    expect(wrong.length / accepted.length).toBeLessThan(0.2);
  },
);

describe("a cascade's test on a row with a failed run", () => {
  const samples = ["yes", "yes", "yes", null];
  const frame = { id: "1", candidates: ["yes", "no", "none"], noneOfThese: "none" };
  const a = { id: "a", status: "ok", probabilities: [0.75, 0, 0.25], samples, failedSamples: [3] };
  const pool = (...weights) => ({ floor: 0.01, refits: [{ weights }] });
  const first = { members: ["a"], reach: 1 };
  const base = {
    version: 2,
    members: ["a", "b"],
    fingerprint: null,
    certificate: null,
    gate: { maxMmi: 1, minLower: 0, clarifyBelow: 0, caution: 1 },
  };
  const tallyOf = (right, profile) => {
    const b = {
      id: "b",
      status: "ok",
      probabilities: frame.candidates.map((each) => Number(each === right)),
    };
    const row = { ...frame, members: [a, b], answer: right };
    const example = exampleOf(row, labelledItems(row), profile.cascade.reference?.member);
    const paths = pathsOf([example], { ...base, ...profile });
    return talliesAt([0.7], paths, risksOf({ maxError: 0.1 })[0])[0];
  };

  it("gives no credit for a stage that a live panel would not reach", () => {
    const stages = [
      { ...first, pool: { ...pool(1), margins: { down: 0, up: 5 } } },
      { members: ["b"], reach: 1 },
    ];
    const profile = { pool: pool(0.1, 2), cascade: { stages } };
    expect(tallyOf("yes", profile)).toMatchObject({ accepted: 0 });
  });

  it("counts the early answer that a reference's cascade gives", () => {
    const profile = {
      pool: pool(1),
      cascade: { stages: [first], reference: { member: "b", reach: 1, minLower: 0 } },
    };
    expect(tallyOf("no", profile)).toMatchObject({ accepted: 1, errors: 1 });
  });
});
