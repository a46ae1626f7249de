import * as fc from "fast-check";
import { expect, test } from "vitest";
import { candidateMeeting, matchLabel, meetsLabel } from "./labels.ts";

test.each([
  ["18", ["18.00", "$18", "$18.", "18 pens", "18 dollars", "Eighteen", "+18", "018", "**18**"]],
  ["18", [String.raw`\$18`, String.raw`$\boxed{18}$`, "The answer is 18.", "１８", "1.8e1"]],
  ["1500", ["1,500", "1 500", "1{,}500", "1.5 thousand", "fifteen hundred", "1.5 × 10^3"]],
  ["0.125", ["0,125"]],
  ["1234.56", ["1.234,56", "1 234,56", "1'234.56"]],
  ["2041", ["two thousand and forty-one"]],
  ["0.5", [".5", "1/2", "½", String.raw`\frac12`, String.raw`$\dfrac{1}{2}$`, "50%", "0,5"]],
  ["-1.5", ["−1.50", "-1 1/2", "-$1.50", String.raw`-\frac{3}{2}`]],
  ["-18", ["$-18", "-$18", String.raw`\$-18`]],
  ["$18", ["18", "18 dollars", "18 USD"]],
  ["60", ["60%", "60 percent", String.raw`60^\circ`, "60 miles per hour", "60kg"]],
  ["6 * 3 = 18\n#### 18", ["18"]],
])("the label %j is met by %j", (label, answers) => {
  expect(answers.filter((answer) => !meetsLabel(label, answer))).toEqual([]);
});

test.each([
  ["18", ["-18", "1.8", "180", "18 million", "18 or 19", "18 or more", "not 18", "18!", "18k"]],
  ["2", ["2x", "2xy", "2 pi", "2 thirds", "2 dozen", "2^3", "2, 3", "2:00", "2 Fast", "2/0"]],
  ["1.5", ["1,500", "15", "1 5"]],
  ["5 km", ["5 m", "5 kg", "$5"]],
  ["5 mW", ["5 MW"]],
  ["$5", ["€5", "5 cents", "5%"]],
  ["12345678901234567890", ["12345678901234567891"]],
  ["3", ["one two", "twenty thirty", "three thousand", ""]],
  ["0.333", ["1/3"]],
])("the label %j is not met by %j", (label, answers) => {
  expect(answers.filter((answer) => meetsLabel(label, answer))).toEqual([]);
});

test("amounts meet exactly when they are equal, however each is written", async () => {
  const forms = fc.constantFrom(
    (cents) => String(cents / 100),
    (cents) => (cents / 100).toLocaleString("en-US", { style: "currency", currency: "USD" }),
    (cents) => `${cents}/100`,
    (cents) => `${cents}e-2`,
  );
  const gaps = fc.constantFrom(0, 0, 1, -100, 100_000);
  const property = fc.property(fc.integer(), gaps, forms, forms, (cents, gap, one, other) => {
    return meetsLabel(one(cents), other(cents + gap)) === (gap === 0);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("among given candidates, only a bare numeral may be spelled another way", () => {
  expect(matchLabel("0.5", ["0.50", "0.25"])).toBe("0.50");
  expect(matchLabel("1.10", ["1.1", "1.10"])).toBe("1.10");
  expect(matchLabel("1", ["1.0", "1.00"])).toBeUndefined();
  expect(matchLabel("1", ["$1", "one"])).toBeUndefined();
});

test("a label is met by a wording that was merged into a candidate", () => {
  const row = { id: "1", candidates: ["Paris", "Lyon", "None"], noneOfThese: "None" };
  const merged = [{ candidate: "Lyon", wordings: ["Lugdunum"] }];
  expect(candidateMeeting(["lugdunum"], { ...row, merged })).toBe("Lyon");
  expect(candidateMeeting(["lugdunum"], row)).toBeUndefined();
});

test.each(["$18B", "$18k", "18 millions", "$18 millions", "18 thousands"])(
  "%s does not meet 18",
  (answer) => {
    expect(meetsLabel("18", answer)).toBe(false);
  },
);
