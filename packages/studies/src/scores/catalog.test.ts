import { sameAnswer } from "@credalgraph/agents";
import { resolveMember } from "@credalgraph/agents/internal";
import { expect, test } from "vitest";
import { QuestionAsker } from "../asking/question-asker.ts";
import type { Wording } from "../asking/requests.ts";
import { SCORES, scoreNamed } from "./catalog.ts";

/** The prediction is Paris. The candidates are Paris, Lyon, Nice and none-of-these. */
const DISTRIBUTIONS = [
  [0.5, 0.25, 0.25, 0],
  [0.7, 0.3, 0, 0],
  [0.6, 0, 0.2, 0.2],
  [0.6, 0.2, 0.2, 0],
];
const DRAWS: Record<string, string[]> = {
  "Where?": ["Paris", "paris.", "City of Light", "Lyon", "Lyon"],
  "Where now?": ["", "Paris", "Paris", "Paris", "Paris"],
  "Where then?": ["", "Lyon", "Lyon", "Nice", "Nice"],
};

const ask = async <T>(_: unknown, { kind, wording }: { kind: string; wording: unknown }) => {
  const [{ question, seat, candidates }, , third] = [wording].flat() as [Wording, string, never];
  const isVerdict = Array.isArray(candidates) && candidates[0] === "correct";
  const replies: Record<string, () => unknown> = {
    answer: () => (isVerdict ? (seat < 3 ? "correct" : "incorrect") : DRAWS[question]![seat]),
    proposals: () => ["Lyon", "PARIS", "Nice"],
    distribution: () => ({ probabilities: DISTRIBUTIONS[seat] }),
    intervals: () => ({ lower: [0.4, 0.1, 0, 0], upper: [0.6, 0.4, 0.2, 0.2] }),
    possibility: () => ({ possibility: isVerdict ? [0.8, 0.2] : [0.8, 0.4, 0.1, 0] }),
    probability: () => ({ Paris: 0.9, Lyon: 0.6, Nice: 0.3 })[question.split(": ")[1]!] ?? 0.35,
    guess: () => ({ answer: "Nice", probability: 0.8 }),
    rewrites: () => ["Where now?", "Where then?"],
    groups() {
      const texts = (third as { options: { text: string }[] }).options.map(({ text }) => text);
      return texts.includes("City of Light") ? [[0, texts.indexOf("City of Light")]] : [];
    },
  };
  return replies[kind]!() as T;
};

function asker(): QuestionAsker {
  const panel = resolveMember("m", { model: "ollama:any", samples: 2 });
  const settings = { model: panel[0]!, panel, samples: 4, instructions: "", seed: 0 };
  return new QuestionAsker({ question: "Where?" }, { ...settings, sameAnswer, ask });
}

const SECOND_ORDER = {
  probint: 0.2,
  "probint-set": 0.4,
  "probint-bound": 1 - 0.4 - 0.1,
  credal: 0.7 - 0.5,
  "credal-set": 0.4,
  "credal-bound": 1 - 0.5,
  "credal-panel": 0.7 - 0.5,
  "credal-panel-set": 0.25,
  "credal-panel-bound": 1 - 0.5 - 0.25,
  pos: 0.2 / 0.8,
  "pos-set": 0.4 / 0.8,
};
const BY_HAND: Record<string, number> = {
  definetti: 1,
  "definetti-set": 1.5,
  ...SECOND_ORDER,
  ...Object.fromEntries(
    Object.entries(SECOND_ORDER).map(([id, value]) => {
      return [`product-${id}`, value * (/-(set|bound)$/.test(id) ? 1.5 : 1)];
    }),
  ),
  vanilla: 1 - 0.9,
  cot: 1 - 0.8,
  "top-4": 1 - 0.8,
  "is-true": 1 / 4,
  "label-probability": 2 / 4,
  dinco: 1 - (0.9 / (0.9 + 0.6 + 0.3) + 3 / 5) / 2,
  "mi-total": 1.5,
  "mi-first": 1,
  "mi-second": 0.5,
  "semantic-entropy": 1,
  "ask4conf-d": 0.35,
  mean: 1 - 0.6,
  "mean-panel": 1 - 0.6,
};

test.each(SCORES)("$id has the value worked out by hand", async (score) => {
  expect(await score.measure(asker())).toBeCloseTo(BY_HAND[score.id]!, 9);
});

test("only CoT and Top-4 answer for themselves", async () => {
  const answers = await Promise.all(SCORES.map((score) => score.answer?.(asker())));
  const own = SCORES.filter((_, i) => answers[i] === "Nice").map(({ id }) => id);
  expect(own).toEqual(["cot", "top-4"]);
});

test("an unknown score is refused, with the known ones", () => {
  expect(() => scoreNamed("vanila")).toThrow(/no score "vanila".*vanilla/);
});
