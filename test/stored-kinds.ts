// The programs that wrote the fixtures in fixtures/223aa7c. Changing them makes those fixtures stale.
import { createHash } from "node:crypto";

/** A number from 0 to 1 that depends only on its arguments. */
const chance = (...keys) =>
  createHash("sha256").update(JSON.stringify(keys)).digest().readUInt32BE() / 2 ** 32;

export const SCHEMA = {
  type: "object",
  properties: { total: { type: "number" }, paid: { type: "boolean" }, vendor: { type: "string" } },
  required: ["total", "paid", "vendor"],
};

/** For each kind, what its rows hold beside the question, and the options of its batch. */
export const KINDS = {
  choice: { row: { candidates: ["refund", "replace", "reject"], answer: "refund" } },
  "open-ended": { row: { answer: "Paris" } },
  verify: { row: { verify: "Paris", answer: "correct" }, columns: { verify: "verify" } },
  score: { row: { answer: "2" }, scale: [1, 5] },
  "pass-mark": { row: { answer: "4" }, scale: [1, 5], passAt: 3 },
  compare: {
    row: { compare: { a: "Yes.", b: "No." }, answer: "a" },
    columns: { compare: "compare" },
  },
  record: { row: { answer: { total: 12.5, paid: true, vendor: "Acme" } }, schema: SCHEMA },
};

/** Members that favour the right answer, more or less firmly. `bo` fails on "Question 3". */
export function panelOptions() {
  const member = (id) => ({
    propose: () => (id === "ada" ? ["Paris", "Lyon"] : ["paris.", "Nice"]),
    model({ question, candidates, schema }) {
      if (id === "bo" && question.startsWith("Question 3")) throw new Error("Down");
      const p = 1 - 0.6 * chance(id, question) ** 2;
      const vendor = id === "ada" ? "Acme" : "ACME";
      if (schema) return { total: { 12.5: p }, paid: { true: p, false: 1 - p }, vendor };
      const rest = (1 - p) / (candidates.length - 1);
      return Object.fromEntries(candidates.map((name, i) => [name, i === 0 ? p : rest]));
    },
  });
  return { members: { ada: member("ada"), bo: member("bo") }, maxAttempts: 1 };
}

const LEVELS = ["1", "2", "3", "4"];
const SKILLS = { small: 1.2, medium: 1.8, large: 2.8 };

/** One member's probabilities over `LEVELS`, when `truth` is right. */
function rating(member, truth, ...keys) {
  const scores = LEVELS.map((level) => {
    const noise = chance(member, level, keys) + chance(level, keys) - 1;
    return Math.exp(3 * noise + (level === truth ? SKILLS[member] : 0));
  });
  const total = scores.reduce((a, b) => a + b);
  return scores.map((score) => score / total);
}

/** Labelled rows to calibrate on: questions, or records of two fields. */
export function seededRows(count, { asRecords = false, seed = "fit" } = {}) {
  const names = ["a", "b"];
  const properties = Object.fromEntries(names.map((name) => [name, { type: "number" }]));
  return Array.from({ length: count }, (_, i) => {
    const truthOf = (name) => LEVELS[Math.floor(4 * chance(seed, i, name))];
    const stated = (id, name) => rating(id, truthOf(name), seed, i, name);
    const values = (id, name) =>
      stated(id, name).map((probability, k) => ({ answer: LEVELS[k], probability }));
    const each = (value) => Object.fromEntries(names.map((name) => [name, value(name)]));
    const members = Object.keys(SKILLS).map((id) => ({
      id,
      status: "ok",
      usage: { calls: 1, inputTokens: 0, outputTokens: 0, cost: SKILLS[id] ** 4 },
      ...(asRecords
        ? { fields: each((name) => values(id, name)) }
        : { probabilities: stated(id, "a") }),
    }));
    const row = { id: String(i + 1), question: `${seed} ${i}`, members };
    if (!asRecords) return { ...row, candidates: LEVELS, answer: truthOf("a") };
    const answer = JSON.stringify(each((name) => Number(truthOf(name))));
    return {
      ...row,
      candidates: [],
      schema: { type: "object", properties, required: names },
      answer,
    };
  });
}

const BY_ANSWER = { maxError: { 1: 0.15, 2: 0.25 }, otherMaxError: 0.2 };

/** For each kind of profile, the options that calibrated it on `seededRows(ROWS_TO_CALIBRATE)`. */
export const CALIBRATIONS = {
  uncertified: {},
  certified: { maxError: 0.05 },
  "by-answer": BY_ANSWER,
  tolerance: { maxError: 0.04, tolerance: 1 },
  cascade: { maxError: 0.06, cascade: true },
  "cascade-by-answer": { ...BY_ANSWER, cascade: true },
  reference: { maxError: 0.1, reference: "large" },
  record: { maxError: 0.12 },
};
export const ROWS_TO_CALIBRATE = 360;
