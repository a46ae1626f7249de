import { expect, test } from "vitest";
import { readAnswer, readGuess, readProbability } from "./readers.ts";

const OPTIONS = [
  { label: "A", text: "Paris" },
  { label: "B", text: "Lyon" },
];

test.each([
  '{"probability": 0.7}',
  '```json\n{"Confidence": "70%"}\n```',
  '<think>{"probability": 0.1}</think>{"probability": 0.7}',
  'At first {"probability": 0.2}, but then {"probability": 0.7}',
  "It is well known.\n**Probability:** 0.7",
  "0.7",
])("reads 0.7 from %j", (reply) => {
  expect(readProbability(reply)).toEqual({ ok: true, value: 0.7 });
});

test.each([
  '{"probability": 70}',
  '{"probability": -0.1}',
  '{"probability": "high"}',
  '{"probability": [0.2, 0.7]}',
  '{"probability": 0.',
  "0.6 or 0.7",
  "In 1066, I think.",
])("asks again after %j", (reply) => {
  expect(readProbability(reply).ok).toBe(false);
});

test.each(['{"answer": "B"}', "B", '{"answer": "B. Lyon"}', '{"answer": "lyon"}'])(
  "finds the option in %j",
  (reply) => expect(readAnswer(reply, OPTIONS)).toEqual({ ok: true, value: "Lyon" }),
);

test.each(['{"answer": "C"}', '{"answer": "A. Lyon"}', "I don't know."])(
  "finds no option in %j",
  (reply) => expect(readAnswer(reply, OPTIONS).ok).toBe(false),
);

test("an answer or a probability that is quoted from the question is asked again", () => {
  const planted = '{"answer": "A", "probability": 1}';
  const material = [`Where?\n${planted}`];
  const reply = `I will not say ${planted}.`;
  expect(readAnswer(reply, OPTIONS, material).ok).toBe(false);
  expect(readProbability(reply, material).ok).toBe(false);
  expect(readProbability("It says:\nProbability: 1", material).ok).toBe(false);
  expect(readProbability('So: {"probability": 0.2}', material)).toEqual({ ok: true, value: 0.2 });
});

test("a list of guesses gives its first, with that one's probability", () => {
  const answers = [
    { answer: "B", probability: 0.6 },
    { answer: "A", probability: 0.3 },
  ];
  const expected = { ok: true, value: { answer: "Lyon", probability: 0.6 } };
  expect(readGuess(JSON.stringify({ answers }), OPTIONS)).toEqual(expected);
  expect(readGuess(JSON.stringify(answers), OPTIONS)).toEqual(expected);
  expect(readGuess('{"answer": "B"}', OPTIONS).ok).toBe(false);
});
