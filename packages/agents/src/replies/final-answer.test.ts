import * as fc from "fast-check";
import { expect, test } from "vitest";
import { finalAnswer } from "../../../core/src/text/final-answer.ts";

test.each([
  ["6*3=<<6*3=18>>18 pens.\n#### 18", "18"],
  ["It is 1,500 in all. #### 1,500\n", "1,500"],
  ["### Working\nSix threes.\n#### 18", "18"],
  ["Final answer: 42", "42"],
  ["**Final Answer:** 42.\n\nAsk me anything else.", "42"],
  ["**Final answer**: **-3.5**", "-3.5"],
  ["#### Final Answer\n\n$$\n42\n$$", "42"],
  ["Six sevens.\nAnswer: 42", "42"],
  ["So the answer is 42. This follows from the table.", "42"],
  ["The correct answer is: (B)", "(B)"],
  ["The answer is B. The others are fish.", "B"],
  ["The answer is J. K. Rowling.", "J. K. Rowling"],
  ["The answer is St. Louis.", "St. Louis"],
  ["Final answer: Washington, D.C.", "Washington, D.C."],
  ["Final answer: 3. Oktober 1990", "3. Oktober 1990"],
  ["The answer is 3. Oktober 1990.", "3. Oktober 1990"],
  ["Final answer: Stop. It is unsafe.", "Stop. It is unsafe"],
  ["Final answer: Prof. Dr. Weber", "Prof. Dr. Weber"],
  ["Final answer: **42**. Ask me anything else.", "42"],
  ["**Final answer:** A*", "A*"],
  ["Final answer:\n- tin\n- zinc\n\nBoth are metals.", "- tin\n- zinc"],
  ["Sechs mal sieben.\nEndgültige Antwort: 42", "42"],
  ["六乘七。最终答案：42。", "42"],
  ["Double nine.\n<answer>\n18\n</answer>", "18"],
  ["<answer>Double nine. Final answer: 18</answer>", "18"],
  ["It is <|begin_of_box|>18<|end_of_box|>.", "18"],
  ["The answer is $18.", "$18"],
  ["Final Answer: The final answer is $x^2$. I hope it is correct.", "x^2"],
  [String.raw`The answer is $\boxed{\frac{1}{2}}$.`, String.raw`\frac{1}{2}`],
  [String.raw`\boxed{\{1, 2\}}`, String.raw`\{1, 2\}`],
  [String.raw`\[ \boxed{\text{Evelyn}} \]`, "Evelyn"],
  [String.raw`The roots are $\boxed{1}$ and $\boxed{-2}$.`, "1, -2"],
  [String.raw`First \boxed{3}, which doubles to \boxed{6}.`, "6"],
  [String.raw`\boxed{41}. Wait, I dropped one. The answer is 42.`, "42"],
  [String.raw`\boxed{42}. Let me check that the answer is even.`, "42"],
  ["Final answer: 42\nSo the answer is not 41.", "42"],
])("%j ends on %j", (solution, answer) => {
  expect(finalAnswer(solution)).toBe(answer);
});

test.each([
  "42",
  "",
  "#### Step 1\nAdd them.",
  "#### Step 1\nAdd them.\n#### Step 2",
  "<answer>1",
  "If the answer is 3, both hold.",
  "Final answer: 41\nNo, wait.\nFinal answer:",
  String.raw`\boxed{41}, or rather \boxed{\frac{1}{`,
  String.raw`Put it in \boxed{}`,
  `The answer is ${"long ".repeat(300)}`,
])("%j marks no answer", (solution) => {
  expect(finalAnswer(solution)).toBeUndefined();
});

test("whatever working comes first, the last marker counts", async () => {
  const marked = [
    (n) => `#### ${n}`,
    (n) => `Final answer: ${n}`,
    (n) => `The answer is ${n}.`,
    (n) => `$\\boxed{${n}}$`,
  ];
  const step = fc.oneof(fc.string(), fc.constantFrom(...marked.map((mark) => mark("7"))));
  const property = fc.property(
    fc.array(step),
    fc.constantFrom(...marked),
    fc.integer(),
    (steps, mark, n) => finalAnswer([...steps, mark(n)].join("\n")) === String(n),
  );
  await fc.assert(property, { seed: 1 });
});

test.each([" ", "#", "####  ", "\n", "\\boxed{", "the answer is ", ". "])(
  "reads a long run of %j",
  (unit) => {
    expect(finalAnswer(`${unit.repeat(2 ** 18 / unit.length)}\nFinal answer: 1`)).toBe("1");
  },
);
