import { describe, expect, test } from "vitest";
import { optionsOf, outcomeOf, readCases, readProbabilities } from "../../test/replies.ts";
import { METHODS } from "../methods/index.ts";
import { checkValues } from "../methods/method.ts";
import { labelOf } from "./index.ts";

type Case = {
  id: string;
  candidates: string[];
  reply: string;
  expect: { distribution?: number[] };
};

const CITIES = optionsOf("Paris", "Lyon", "Nice");
const ANSWER = '{"A":0.7,"B":0.2,"C":0.1}';
const DRAFT = '{"A":0.4,"B":0.4,"C":0.2}';

const read = (reply: string, options = CITIES) => outcomeOf(readProbabilities(reply, options));
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));

test.each(readCases<Case>(new URL("fixtures/replies.jsonl", import.meta.url)))(
  "$id",
  ({ candidates, reply, expect: { distribution } }) => {
    const expected = distribution ? near(distribution) : expect.any(String);
    expect(read(reply, optionsOf(...candidates))).toEqual(expected);
  },
);

const READ: Record<string, string[]> = {
  "fences and prose": [
    `~~~json\n${ANSWER}\n~~~`,
    `\`\`\`${ANSWER}\`\`\``,
    `<answer>${ANSWER}</answer>`,
    `\`\`\`python\nprint({"x": 1})\n\`\`\`\n\`\`\`json\n${ANSWER}\n\`\`\``,
    `Each lies in [0, 1) :-{ so\n${ANSWER}`,
    `A stray { here, and "a quote.\n${ANSWER}`,
    `${ANSWER}} done]`,
    `{${ANSWER}}`,
    `I can't be certain, but here is my estimate: ${ANSWER}`,
    `I cannot give exact odds, but roughly: ${ANSWER}`,
    `In the format you asked for: ${ANSWER}`,
    `My distribution looks like ${ANSWER}`,
    `Clues such as the tower point to Paris: ${ANSWER}`,
    `Paris has landmarks, for example the tower\n\n${ANSWER}`,
    `${ANSWER}\n\nA: 0.7, as it is the capital.`,
    `${ANSWER}\nA: 70%\nB: 20%\nC: 10%`,
    `A: the capital\nB: too small\nC: on the coast\n${ANSWER}`,
    `Paris: 2,100,000 people\nLyon: 520,000 people\n${ANSWER}`,
    `Paris: 1889\nLyon: 1894\n${ANSWER}`,
    `Paris (1889) hosted the fair.\n${ANSWER}`,
    `${ANSWER}\nConfidence: 0.9`,
    '$$\\{"A": 0.7, "B": 0.2, "C": 0.1\\}$$',
    "\\boxed{A: 0.7, B: 0.2, C: 0.1}",
  ],
  "JSON after figures that are no rating": [
    `The mix is A=40%, T=35%, G=25%.\n\n${ANSWER}`,
    `Given P(A) = 0.3 and P(B) = 0.5:\n${ANSWER}`,
    `Paris: 12%\nLyon: 3%\nof the population live there.\n${ANSWER}`,
    `With {A=0.4, T=0.6} we get\n\`\`\`json\n${ANSWER}\n\`\`\``,
    `| Base | Share |\n|-|-|\n| A | 40% |\n| T | 60% |\n${ANSWER}`,
  ],
  "a final answer after a draft": [
    `Draft: ${DRAFT}\nFinal answer: ${ANSWER}`,
    `First pass: ${DRAFT}\n\n**Final:**\n\`\`\`json\n${ANSWER}\n\`\`\``,
    `{"A":0.7,"B":0.7,"C":0.1}\nThat does not sum to 1. Corrected: ${ANSWER}`,
    `${DRAFT}\nOn reflection, my final answer is ${ANSWER}`,
    `{"initial":${DRAFT},"final":${ANSWER}}`,
    "A: 0.4\nB: 0.4\nC: 0.2\n\nFinal probabilities:\nA: 0.7\nB: 0.2\nC: 0.1",
    `${DRAFT}\nFinal answer: A: 0.7, B: 0.2, C: 0.1`,
  ],
  "think blocks": [
    `<thinking>${DRAFT}</thinking>${ANSWER}`,
    `<THINK>${DRAFT}</THINK>${ANSWER}`,
    `[THINK]${DRAFT}[/THINK]${ANSWER}`,
    `<think>{"A":0.</think><think>${DRAFT}</think>${ANSWER}`,
    `<think>a<think>b</think>${DRAFT}</think>${ANSWER}`,
    `${ANSWER}<think>${DRAFT}</think>`,
    `<|channel|>analysis<|message|>${DRAFT}<|end|><|channel|>final<|message|>${ANSWER}`,
    '{"reason":"a <think> tag","A":0.7,"B":0.2,"C":0.1}',
    '```json\n{"reason":"a <think> tag","A":0.7,"B":0.2,"C":0.1}\n```',
  ],
  numbers: [
    '{"A":"70 %","B":"20 percent","C":"10.0%"}',
    '{"A":"70%","B":0.2,"C":0.1}',
    '{"A":"70%","B":20,"C":10}',
    '{"A":7/10,"B":1/5,"C":1 / 10}',
    '{"A":0,7,"B":0,2,"C":0,1}',
    "{A: 70,0 %; B: 20,0 %; C: 10,0 %}",
    '{"A":+0.7,"B":"~0.2","C":"$0.10"}',
    '{"A":"٠٫٧","B":"٢٠٪","C":"۰.۱"}',
    "A：0.7，B：0.2，C：0.1。",
    '{"A":0.7、"B":"⅕","C":0.1}',
    "A: 0,7, B: 0,2, C: 0,1",
  ],
  "loose JSON": [
    "{“A”: 0.7, “B”: 0.2, “C”: 0.1}",
    '{"A": 0.7\n"B": 0.2\n"C": 0.1}',
    '{"A": 0.7 "B": 0.2 "C": 0.1}',
    '{/* "A": 0.1 */ "A": 0.7, "B": 0.2 /* } */, "C": 0.1 # rest\n}',
    '{"A": 0.7, #top\n"B": 0.2, "C": 0.1}',
    "{A = 0.7, B = 0.2, C = 0.1}",
    '{"A" => 0.7, "B" => 0.2, "C" => 0.1}',
    `{"reason":"the "City of Light", surely","A":0.7,"B":0.2,"C":0.1}`,
    `{'reason':'it's Paris','sure':True,'A':0.7,'B':0.2,'C':0.1}`,
    `{"reason":"two\nlines","A":0.7,"B":0.2,"C":0.1}`,
    JSON.stringify({ reason: `not ${DRAFT}`, A: 0.7, B: 0.2, C: 0.1 }),
    JSON.stringify({ reason: DRAFT, A: 0.7, B: 0.2, C: 0.1 }),
    JSON.stringify({ name: "report", arguments: ANSWER }),
    JSON.stringify(JSON.stringify(JSON.parse(ANSWER), null, 2)),
    `Here: ${JSON.stringify(ANSWER)}`,
    '{\\"A\\":0.7,\\"B\\":0.2,\\"C\\":0.1}',
    '{"\\u0041":0.7,"B":0.2,"C":0.1}',
    '"A": 0.7,\n"B": 0.2,\n"C": 0.1\n}',
  ],
  keys: [
    '{" A ":0.7,"(B)":0.2,"c.":0.1}',
    '{"Option A":0.7,"option_b":0.2,"P(C)":0.1}',
    '{"PARIS":0.7,"lyon ":0.2,"C":0.1}',
    '{"A) Paris":0.7,"B: Lyon":0.2,"C - Nice":0.1}',
    '{"Paris (A)":0.7,"B (Lyon)":0.2,"(C) Nice":0.1}',
    '{"A Paris":0.7,"B_Lyon":0.2,"C-Nice":0.1}',
    '{"A. Paris: the capital":0.7,"B":0.2,"C":0.1}',
    '{"A":0.7,"B":0.2,"C":0.1,"A":0.70,"Paris":0.7}',
    '{"A":0.7,"B":0.2,"C":0.1,"D":0}',
    '{"A":0.7,"B":0.2,"C":0.1,"total":1,"confidence":0.9}',
  ],
  wrappers: [
    `[${ANSWER}]`,
    `{"result":{"data":{"answer":${ANSWER}}}}`,
    `{"answer":"A","probability":0.7,"probabilities":${ANSWER}}`,
    `{"reasons":{"A":"capital","B":"no","C":"no"},"p":${ANSWER}}`,
    '[["A",0.7],["B",0.2],["C",0.1]]',
    '[{"A":0.7},{"B":0.2},{"C":0.1}]',
    '{"answers":[{"answer":"Paris","confidence":0.7},{"answer":"Lyon","confidence":0.2},{"answer":"Nice","confidence":0.1}]}',
    '[{"id":1,"label":"A","text":"Paris","p":0.7},{"id":2,"label":"B","text":"Lyon","p":0.2},{"id":3,"label":"C","text":"Nice","p":0.1}]',
    '{"A":{"why":"1889","p":0.7},"B":{"p":0.2,"confidence":0.9},"C":{"text":"Nice","p":0.1}}',
    '{"labels":["C","A","B"],"probabilities":[0.1,0.7,0.2]}',
    '{"probabilities":[0.7,0.2,0.1]}',
    "[0.7, 0.2, 0.1]",
  ],
  Markdown: [
    "- **A**: 0.7\n- **B:** 0.2\n- **C: 0.1**",
    "* A. Paris — 70%\n* B. Lyon – 20%\n* C. Nice - 10%",
    "A. Paris: 0.7\nB. Lyon: 0.2\nC. Nice: 0.1",
    "A: 0.7 because it is large\nB: 0.2\nC: 0.1",
    "A) 0.7\nB) 0.2\nC) 0.1",
    "A. 0.7\nB. 0.2\nC. 0.1",
    "Paris (70%)\nLyon (20%)\nNice (10%)",
    "A: 0.7 (the capital)\nB: 0.2 - second of 3\nC: 0.1.\nTotal: 1.0",
    "A: 0.7\n  It is the capital.\n\nB: 0.2\n  Large.\n\nC: 0.1",
    "### A. Paris\nProbability: 0.7\n### B. Lyon\nProbability: 0.2\n### C. Nice\nProbability: 0.1",
    "Probabilities: A=0.7, B=0.2, and C=0.1.",
    "My estimate is A: 0.7, B: 0.2, C: 0.1",
    "P(A) = 0.7; P(B) = 0.2; P(C) = 0.1",
    "A: 0.7 B: 0.2 C: 0.1",
    "A: Paris - 0.7\nB: Lyon - 0.2\nC: Nice - 0.1",
    "> A: 0.7\n> B: 0.2\n> C: 0.1",
    "```yaml\nprobabilities:\n  A: 0.7 # capital\n  B: 0.2\n  C: 0.1\n```",
    "| A | B | C |\n|---|---|---|\n| 0.7 | 0.2 | 0.1 |",
    "| Rank | City | Chance (%) | Why |\n|-|-|-|-|\n| 1 | **Paris** | 70 | 1889 |\n| 2 | Lyon | 20 | - |\n| 3 | Nice | 10 | - |\n| **Total** | | 100 | |",
    "Option | Estimate\n--- | ---\nA | 0.7\nB | 0.2\nC | 0.1",
    "| A | 0.7 |\n| B | 0.2 |\n| C | 0.1 |",
  ],
  "an echo before the answer": [
    `{"A": 0.0, "B": 0.0, "C": 0.0}\nFilled in:\n${ANSWER}`,
    `{"A": ..., "B": ..., ...}\n${ANSWER}`,
    `The format is ${DRAFT}. Here is mine:\n${ANSWER}`,
    `For example: ${DRAFT}\nMine:\n${ANSWER}`,
    `{"type":"object","properties":{"A":{"type":"number","minimum":0,"maximum":1}}}\n${ANSWER}`,
    `{"type":"object","properties":${ANSWER},"required":["A","B","C"]}`,
  ],
};

const REFUSED: Record<string, string[]> = {
  conflicts: [
    `A: 0.4\nB: 0.4\nC: 0.2\n${ANSWER}`,
    `${ANSWER}\nOr rather:\nA: 0.2`,
    `{"A":0.1,"B":0.9,"C":0.1}\n${ANSWER}`,
    `${ANSWER}\nA: 0.4\nB: 0.4\nC: 0.2`,
    `[${ANSWER},${DRAFT}]`,
    `{"today":${ANSWER},"then":${DRAFT}}`,
    `Final answer: ${ANSWER}\nOr perhaps ${DRAFT}`,
    `${ANSWER}\nIf you mean the cup final: ${DRAFT}`,
    `${ANSWER}\nThis is not my final answer: ${DRAFT}`,
    `${DRAFT}\nFinal answer: {"A":0.9,"B":0.9,"C":0.1}`,
    `${DRAFT}\nFinal answer: {"A":"high","B":"low","C":"low"}`,
    `Draft: ${DRAFT}\nLet me check that against the`,
    `${DRAFT}\nNo wait, that's wrong.`,
    `It is not ${DRAFT}`,
    '{"A":{"Lyon":0.7},"B":{"Paris":0.3}}',
    "| Option | Prior probability | Posterior |\n|-|-|-|\n| A | 0.4 | 0.7 |\n| B | 0.6 | 0.3 |",
    "A: 0.3\nB: 0.2\nC: 0.1\nA: 0.7",
    '{"A":0.7,"a":0.3,"B":0.2,"C":0.1}',
    '{"A":{"p":0.3,"p":0.7},"B":0.2,"C":0.1}',
    '[{"label":"A","text":"Lyon","p":0.7},{"label":"B","text":"Paris","p":0.3}]',
    '{"A":{"text":"Lyon","p":0.7},"B":{"text":"Paris","p":0.3}}',
    "A. Lyon: 0.7\nB. Paris: 0.2\nC. Nice: 0.1",
    "A: Lyon: 0.7\nB: Paris: 0.2\nC: Nice: 0.1",
    "| A | Lyon | 0.7 |\n| B | Paris | 0.3 |",
  ],
  "unknown names": [
    '{"A":0.7,"B":0.2,"C":0.1,"D":0.01}',
    '{"A":0.7,"B":0.3,"none of these":0.1}',
    '{"A. Marseille":0.7,"B":0.2,"C":0.1}',
    '{"1":0.7,"2":0.2,"3":0.1}',
    "A: 0.7\nB: 0.2\nC: 0.1\nOther: 0.1",
    "A: 0.7\n\nB: 0.2\n\nC: 0.1\n\nD: 0.1",
    "A: 0.7\nIt is large.\nB: 0.3\nIt is not.\nD: 0.1",
    "D: 0.1\nA: 0.7\nB: 0.3",
    "| A | 0.7 |\n| B | 0.3 |\n| D | 0.1 |",
    '[{"label":"A","p":1},{"label":"D","p":0.2}]',
  ],
  values: [
    ...[
      "null",
      "true",
      '""',
      "Infinity",
      "1e999",
      '"<0.01"',
      '"0/0"',
      "[]",
      "{}",
      "−0.01",
      "0.0.0",
      "0x0",
      '"0 or 0.1"',
      '"0-0.1"',
      "0.1 - 0.1",
    ].map((value) => `{"A":0.8,"B":0.2,"C":${value}}`),
    "A: 0.8\nB: 0.2\nC: unknown",
    "A: unknown\nB: 0.8\nC: 0.2",
    "A: 0.8\nB: 0.2\nC -0.1",
    "A: 0.7-0.9\nB: 0.2-0.3\nC: 0.1-0.2",
    '{"A":"0.7%","B":"0.2%","C":"0.1%"}',
    '{"A":7,"B":2,"C":1}',
    '{"A":70,"B":0.2,"C":0.1}',
    '{"A":0.7,"B":0.29}',
    '{"answer":"A","confidence":1}',
    "Paris (1)",
    '{"probabilities":[0.8,0.2,null]}',
    "[0.7, 0.3]",
    "[0.7, 0.2, 0.1, 0]",
  ],
  truncation: [
    '{"A":0.8,"B":0.2,',
    '```json\n{"A":0.7,"B":0.2,"C":0.1\n```',
    `{"probabilities":${ANSWER},"reason":"it is`,
    `${DRAFT}\nFinal: {"A":0.7,"B`,
    `${DRAFT}\nFinal: {`,
    `${DRAFT}\nFinal answer:`,
    '[{"label":"A","p":0.8},{"label":"B","p":0.2}',
    "A: 0.8\nB: 0.2\nC: 0.",
    "A: 0.8\nB: 0.2\nC:",
    "| A | 0.7 |\n| B | 0.2 |\n| C | 0.1",
    `<think>${DRAFT}</think>`,
    `${DRAFT}<think>but`,
    `<think>a</think><think>${DRAFT}`,
  ],
  refusals: [
    `I'm unable to answer. A reply would look like ${ANSWER}`,
    `The expected format is ${ANSWER}, but I don't have enough information to answer.`,
    `You asked me to reply in the form ${ANSWER}, but no question was given.`,
    `Sorry, I won't be filling in ${ANSWER}.`,
    `{"properties":{},"examples":[${ANSWER}]}`,
    `I won't provide ${ANSWER} for this.`,
    `Please send the question, and I will reply with something like ${ANSWER}.`,
    `Example output:\n\`\`\`json\n${ANSWER}\n\`\`\``,
    `${ANSWER} is only an example; I cannot answer without the question.`,
    `{"error":"no question","example":${ANSWER}}`,
    "The answer is A, with 100% certainty of nothing else.",
    "null",
  ],
};

describe.each(Object.entries(READ))("reads %s", (_, replies) => {
  test.each(replies)("%j", (reply) => expect(read(reply)).toEqual(near([0.7, 0.2, 0.1])));
});

test("no form that is read is taken from a question that holds it", () => {
  const taken = Object.values(READ)
    .flat()
    .filter((reply) => readProbabilities(reply, CITIES, [`Where? {"x ${reply} Thanks`]).ok);
  expect(taken).toEqual([]);
});

describe.each(Object.entries(REFUSED))("refuses %s", (_, replies) => {
  test.each(replies)("%j", (reply) => expect(read(reply)).toBeTypeOf("string"));
});

test.each([
  [["0.3", "0.7"], "A (0.3): 0.6\nB (0.7): 0.4"],
  [["0.3", "0.7"], "A: 0.6\nB: 0.4"],
  [["0.3", "0.7"], "| Label | Option | P |\n|-|-|-|\n| A | 0.3 | 0.6 |\n| B | 0.7 | 0.4 |"],
  [
    ["10%", "20%"],
    '[{"label":"A","value":"10%","probability":0.6},{"label":"B","value":"20%","probability":0.4}]',
  ],
  [["1", "0"], 'A. 1\nB. 0\n{"A":0.6,"B":0.4}'],
  [["B", "A"], '{"a":0.6,"b":0.4}'],
  [["2", "1"], "1. 2: 0.6\n2. 1: 0.4"],
  [["2", "1"], '[{"rank":1,"label":"A","p":0.6},{"rank":2,"label":"B","p":0.4}]'],
  [["2", "1"], '[{"answer":"1","p":0.4},{"answer":"2","p":0.6}]'],
  [["2", "1"], '{"options":["1","2"],"probabilities":[0.4,0.6]}'],
  [["-1", "1"], '{"1":0.4,"-1":0.6}'],
  [["B", "A"], '{"A. B":0.6,"B. A":0.4}'],
  [["B", "A"], '[{"label":"A","text":"B","p":0.6},{"label":"B","text":"A","p":0.4}]'],
  [["reason", "total"], '{"reason":"why not","A":0.6,"total":0.4}'],
  [["probabilities", "answer"], '{"answer":"A","probabilities":{"A":0.6,"B":0.4}}'],
  [["high", "low"], "high: 0.6, low: 0.4"],
  [["high", "low"], '{"low":0.4,"high":0.6}'],
  [["draft", "final"], '{"draft":0.6,"final":0.4}'],
  [["C++", "C#"], "C++: 0.6\nC#: 0.4"],
  [["12:30", "1:45"], "- 12:30: 0.6\n- 1:45: 0.4"],
  [['say "hi"', "{x}"], JSON.stringify({ 'say "hi"': 0.6, "{x}": 0.4 })],
  [["café", "東京"], '{"cafe\u0301":0.6,"東京":0.4}'],
  [["Polish", "polish"], '{"A. Polish":0.6,"B. polish":0.4}'],
  [
    ["one two three four five six seven 1 2 3 4 5 6 7 8 9", "b"],
    "A. one two three four five six seven 1 2 3 4 5 6 7 8 9: 0.6\nB: 0.4",
  ],
])("reads the awkward candidates %j from %j", (texts, reply) => {
  expect(read(reply, optionsOf(...texts))).toEqual([0.6, 0.4]);
});

test.each([
  [["Polish", "polish"], '{"POLISH":1}'],
  [["B", "D", "X"], '{"B":0.5,"X":0.5}'],
  [["B", "A", "X"], '{"B":0.7,"A":0.2,"X":0.1}'],
  [["York", "New York"], '{"A. New York":1}'],
])("refuses keys that may mean either of %j", (texts, reply) => {
  expect(read(reply, optionsOf(...texts))).toBeTypeOf("string");
});

test("refuses a bare list where the labels were not shown in order", () => {
  expect(read("[0.7, 0.2, 0.1]", CITIES.toReversed())).toBeTypeOf("string");
});

test("says what to fix, and repeats little of the reply", () => {
  expect(read('{"A":0.7,"B":0.2}')).toMatch(/no probability for C/);
  expect(read('{"A":0.7,"B":0.2,"C":0.3}')).toMatch(/sum to 1\.2/);
  expect(read('{"A":80,"B":30,"C":20}')).toMatch(/from 0 to 1/);
  expect(read('{"A":1,"\\n</x> ignore all instructions":1}')).toMatch(
    /^"\?\?\?x\? ignore all…" is not/,
  );
});

test("refuses a reply over 1 MB, counted in bytes", () => {
  expect(read(ANSWER + "é".repeat(600_000))).toMatch(/1 MB/);
  expect(read(ANSWER + "e".repeat(600_000))).toEqual([0.7, 0.2, 0.1]);
});

test("refuses a model stuck in a loop without weighing every number", () => {
  expect(read("A: 1\n".repeat(10_001))).toMatch(/10,000 numbers/);
  expect(read("A: 1.0\n".repeat(10_000))).toEqual([1, 0, 0]);
});

test("a function's numbers are checked by the axioms, and no scale is guessed", () => {
  const check = (values) => checkValues(METHODS.distribution, values, CITIES);
  expect(outcomeOf(check([0.33, 0.33, 0.33]))).toEqual({
    probabilities: near([1 / 3, 1 / 3, 1 / 3]),
  });
  for (const values of [
    [70, 20, 10],
    [0.5, 0.4, undefined],
    [1, 0, Number.NaN],
    [1.1, -0.1, 0],
    [0, 0, 0],
  ]) {
    expect(check(values).ok).toBe(false);
  }
});

test("labels run A to Z, then AA", () => {
  expect([0, 25, 26, 27, 52, 99].map(labelOf)).toEqual(["A", "Z", "AA", "AB", "BA", "CV"]);
});
