import { describe, expect, test } from "vitest";
import { optionsOf, outcomeOf, readIntervals, readScores } from "../../test/replies.ts";
import { readAnswers, readGroups, readRationale, withoutThinking } from "./index.ts";

const TWO = optionsOf("Paris", "Lyon");

describe("readIntervals", () => {
  const ANSWER = '{"A":{"lower":0.4,"upper":0.8},"B":{"lower":0.2,"upper":0.6}}';

  test.each([
    ANSWER,
    `<think>{"A":[0,1],"B":[0,1]}</think>\`\`\`json\n${ANSWER}\n\`\`\``,
    `Form: {"A": {"lower": <p>, "upper": <p>}}\n{"reason":"hard","intervals":${ANSWER}}`,
    '{"B":{"max":0.6,"min":0.2},"Paris":{"high":0.8,"low":0.4}}',
    '{A:{lower_bound:"40%",upper_bound:"80%"},B:{lowerProbability:.2,upperProbability:.6,}}',
    '{"A":{"lower":0.4,"probability":0.6,"upper":0.8},"B":{"interval":[0.2,0.6]}}',
    '{"A":{"lower":0,4,"upper":0,8},"B":{"lower":0,2,"upper":0,6}}',
    '{"A":[0.4,0.8],"B":["1/5","3/5"]}',
    '{"A":[40,80],"B":[20,60]}',
    "{'A': (0.4, 0.8), 'B': (0.2, 0.6)}",
    '{"A":"0.4-0.8","B":"0.2 to 0.6"}',
    '{"A":"40–80%","B":"20% - 60%"}',
    '{"A":"0,4-0,8","B":"[0.2, 0.6]"}',
    '{"lower":{"A":0.4,"B":0.2},"upper":{"A":0.8,"B":0.6}}',
    '{"lower":[0.4,0.2],"upper":[0.8,0.6]}',
    '{"A_lower":0.4,"A_upper":0.8,"lower_B":0.2,"B max":0.6}',
    '[{"label":"A","lower":0.4,"upper":0.8},{"label":"B","lower":0.2,"upper":0.6}]',
    '[["A",0.4,0.8],["B",[0.2,0.6]]]',
    "[[0.4,0.8],[0.2,0.6]]",
    "A: [0.4, 0.8]\nB: [0.2, 0.6]",
    "A: [0.4, 0.8], B: (0.2, 0.6)",
    "- **A (Paris)**: 0.4 – 0.8 (likely)\n- **B (Lyon)**: between 20% and 60%",
    "A: 0.4 - 0.8\nB: 0.2 - 0.6",
    "A: lower 0.4, upper 0.8\nB: min=0.2, max=0.6.",
    'A: {"lower": 0.4, "upper": 0.8}\nB: {"lower": 0.2, "upper": 0.6}',
    "A:\n  lower: 0.4\n  upper: 0.8\nB:\n  lower: 0.2\n  upper: 0.6",
    "lower:\n  A: 0.4\n  B: 0.2\nupper:\n  A: 0.8\n  B: 0.6",
    "A lower: 0.4\nA upper: 0.8\nB lower: 0.2\nB upper: 0.6",
    "| Option | Upper | Lower |\n|-|-|-|\n| A | 0.8 | 0.4 |\n| B | 0.6 | 0.2 |\n| Sum | 1.4 | 0.6 |",
    "| Option | Range |\n|-|-|\n| A | 40-80% |\n| B | [0.2, 0.6] |",
    "| | A | B |\n|-|-|-|\n| Lower | 0.4 | 0.2 |\n| Upper | 0.8 | 0.6 |",
  ])("reads %j", (reply) => {
    expect(outcomeOf(readIntervals(reply, TWO))).toEqual({ lower: [0.4, 0.2], upper: [0.8, 0.6] });
  });

  test.each([
    ANSWER.slice(0, -1),
    `${ANSWER} or {"A":[0,1],"B":[0,1]}`,
    '{"A":[1,1]}',
    '{"A":0.7,"B":0.3}',
    '{"A":[0.4,0.8],"B":{"lower":0.2}}',
    '{"A":[0.4,0.8],"B":[0.2,null]}',
    '{"A":[0.4,0.8],"B":[0.2,0.4,0.6]}',
    '{"A":[0.4,0.8],"B":[0.2,0.6],"C":[0,0.1]}',
    '{"A":[0.4,0.8],"B":[0.2,0.6],"A":[0.4,0.9]}',
    '{"A":{"lower":0.1,"min":0.4,"upper":0.8},"B":[0.2,0.6]}',
    '{"A":[-0.1,0.8],"B":[0.2,0.6]}',
    '{"A":[0.4,1.2],"B":[0.2,0.6]}',
    '{"A":[0.4,80],"B":[0.2,60]}',
    '{"A":[4,8],"B":[2,6]}',
    '{"A":[40,120],"B":[20,60]}',
    '{"A":"0.4-80%","B":"20-60%"}',
    '{"A":"0.6 ± 0.2","B":"0.4 ± 0.2"}',
    '{"A":"0,1","B":"0,1"}',
    "A: 0.4-0.8\nB: 0.2-0.",
    "A: lower 0.4, upper 0.8\nB: lower 0.2, upper 0.",
    "A: [0.4, 0.8]\nB: [0.2, 0.6",
    '{"properties":{"A":{"type":"number","minimum":0,"maximum":1},"B":{"type":"number","minimum":0,"maximum":1}}}',
    '{"A":{"lower":{"type":"number","minimum":0},"upper":{"type":"number","maximum":1}},"B":[0,1]}',
  ])("refuses %j", (reply) => expect(outcomeOf(readIntervals(reply, TWO))).toBeTypeOf("string"));

  test("leaves the order of the bounds and their sums to the caller", () => {
    const reading = readIntervals('{"A":[0.9,0.1],"B":"0.5-2%"}', TWO);
    expect(outcomeOf(reading)).toEqual({ lower: [0.9, 0.005], upper: [0.1, 0.02] });
  });
});

describe("readScores", () => {
  test.each([
    ['{"A":1,"B":0.3}', [1, 0.3]],
    ['{"A":1.,"B":0.}', [1, 0]],
    ['{"A":1,"B":1}', [1, 1]],
    ['{"A":0,"B":0}', [0, 0]],
    ['{"A":100,"B":30}', [1, 0.3]],
    ['{"A":"1%","B":"3/10"}', [0.01, 0.3]],
    ['{"possibility":{"Lyon":{"score":0.3},"Paris":{"score":0.9}}}', [0.9, 0.3]],
    ["A: 1\nB: 0.3", [1, 0.3]],
  ])("reads %j", (reply, scores) => expect(outcomeOf(readScores(reply, TWO))).toEqual(scores));

  test.each([
    '{"A":1}',
    '{"A":1,"B":30}',
    '{"A":9,"B":3}',
    '{"A":1.2,"B":0.3}',
    '{"A":1,"B":-0.3}',
    '{"A":1,"B":0.3,"C":0.2}',
    '{"A":1,"B":[0.2,0.3]}',
    '{"A":1,"B":0.3',
  ])("refuses %j", (reply) => expect(outcomeOf(readScores(reply, TWO))).toBeTypeOf("string"));
});

describe("readAnswers", () => {
  test.each([
    '{"answers":["Paris","Lyon"]}',
    '<think>{"answers":["Nice"]}</think>```json\n{"reason":"two","answers":[" Paris","Lyon","Paris",""]}\n```',
    'You want {"answers": ["…"]}: {answers: [Paris, \'Lyon\',]}',
    '{"answers":[{"answer":"Paris","confidence":0.9},{"text":"Lyon"}]}',
    '["Paris","Lyon"]',
    'Here they are: ["Paris", "Lyon"]',
    "Possible answers:\n- Paris\n- **Lyon**\n\nI hope this helps.",
    "1. Paris\n2) Lyon",
    "1. Paris\n   - on the Seine\n2. Lyon",
  ])("reads %j", (reply) => expect(outcomeOf(readAnswers(reply))).toEqual(["Paris", "Lyon"]));

  test.each([
    ["The capital is Paris.", "The capital is Paris."],
    ["Answer: Paris", "Paris"],
    ['{"answer":"Paris"}', "Paris"],
    ['{"answers":[1969]}', "1969"],
    ['{"answers":["null"]}', "null"],
    ['{"answers":["I Can\'t Help Myself"]}', "I Can't Help Myself"],
    ['{"answers":["東京，日本"]}', "東京，日本"],
    ["-5", "-5"],
    ...[
      "\\frac{3}{4}",
      "2 \\times 3",
      "x \\neq \\theta",
      "\\rho",
      "\\beta + \\pi",
      "\\begin{pmatrix}1\\\\2\\end{pmatrix}",
      "C:\\temp\\new",
    ].flatMap((raw) => [
      [`{"answers":["${raw}"]}`, raw],
      [JSON.stringify({ answers: [raw] }), raw],
    ]),
    ['{"answers":["if x:\\n\\treturn"]}', "if x:\n\treturn"],
    ['{"answers":["2,000"]}', "2,000"],
    ['{"answer":2,000}', "2,000"],
    ['{"answers":["[3, 4]"]}', "[3, 4]"],
    ['{"answers":["?", "...", "Oslo", "-"]}', "Oslo"],
    ['{"answers":["#"]}', "#"],
    ['row["id"]', 'row["id"]'],
    ["2**3**4", "2**3**4"],
  ])("reads one answer in %j", (reply, answer) =>
    expect(outcomeOf(readAnswers(reply))).toEqual([answer]),
  );

  test.each([
    "",
    "I'm sorry, I can't help with that.",
    "I don't know.",
    "I cannot answer this because:\n- it is vague\n- it is unsafe",
    "Which country do you mean?",
    "The answer is:",
    '{"answers":["Paris","Ly',
    '["Paris","Lyon"',
    "[Paris, Ly",
    '{"answers":[]}',
    '{"answers":[2,000]}',
    '{"answers":["none", $12,500]}',
    '{"answers":[0,5]}',
    '{"answers":[about 2,500 km]}',
    '{"answers":[[3, 4]]}',
    '{"answer":[3, 4]}',
    '{"answers":[\\frac{3}{4}]}',
    '{"answers":[x^{n=2}]}',
    "[3, 4]",
    '{"answers":["?!"]}',
    '{"answers":[null]}',
    '{"answers":["..."]}',
    '{"answers":["<answer>"]}',
    '{"answers":["I don\'t know"]}',
    '{"error":"refused"}',
    '{"answers":["Paris"]} or {"answers":["Lyon"]}',
    '{"properties":{"answers":{"type":"array","items":{"type":"string"}}},"required":["answers"]}',
    "<think>Paris",
    "It depends. ".repeat(30),
  ])("refuses %j", (reply) => expect(outcomeOf(readAnswers(reply))).toBeTypeOf("string"));
});

describe("readGroups", () => {
  const options = optionsOf("NYC", "Boston", "New York");

  test.each([
    ['{"groups":[["A","C"]]}', [[0, 2]]],
    ["Sure: {groups: [[B], [c, NYC]]}", [[0, 2], [1]]],
    ['```json\n[["A","C"]]\n```', [[0, 2]]],
    ['{"groups":[]}', []],
  ])("reads %j", (reply, groups) => expect(outcomeOf(readGroups(reply, options))).toEqual(groups));

  test.each([
    '{"groups":[["A","C"],["B","C"]]}',
    '{"groups":[["A","D"]]}',
    '{"groups":[[0,2]]}',
    '{"groups":["A","C"]}',
    '{"groups":[["A","C"]',
    '{"groups":[["A","C"]],"groups":[["A","B"]]}',
    'I cannot give an answer like {"groups":[["A","C"]]}.',
    "A and C are the same.",
  ])("refuses %j", (reply) => expect(outcomeOf(readGroups(reply, options))).toBeTypeOf("string"));
});

describe("readRationale", () => {
  test.each([
    ['Sure! {"reason":"It is\\nthe capital.","A":1}', "It is the capital."],
    ['<think>secret</think>It is the capital.\n```json\n{"A":1}\n```', "It is the capital."],
    ["It is the capital.\nA: 0.7\nB: 30%", "It is the capital."],
    ['{"reason":"\\u001b[2Jred","A":1}', "[2Jred"],
    ['{"A":1}', undefined],
    ["[0.7, 0.3]", undefined],
    ['{"reason":"…","A":1}', undefined],
    ['<think>{"reason":"secret"}', undefined],
  ])("of %j", (reply, reason) => expect(readRationale(reply)).toBe(reason));

  test("is bounded, and never ends in half a character", () => {
    expect(readRationale(`ab${"😀".repeat(5000)}`)).toBe(`ab${"😀".repeat(498)}…`);
  });
});

test("withoutThinking keeps what is outside think blocks", () => {
  expect(outcomeOf(withoutThinking("<think>B</think>\nA"))).toBe("A");
  expect(outcomeOf(withoutThinking("B</think>A"))).toBe("A");
  expect(withoutThinking("<think>B").ok).toBe(false);
});
