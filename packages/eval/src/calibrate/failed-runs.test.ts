import { createPanel, solver } from "@credalgraph/agents";
import { storedRow } from "@credalgraph/runs/internal";
import { expect, test } from "vitest";
import { calibrate } from "./calibrate.ts";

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
