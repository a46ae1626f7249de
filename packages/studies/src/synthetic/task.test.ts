import { sum } from "@credalgraph/core/helpers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { casingsOf, idealProbability, lowerCaseLetters, matchesInAnyCase } from "./case-noise.ts";
import { rotate, rulePairs, shift, taskOf } from "./task.ts";

const outputsIn = (question: string) => [...question.matchAll(/-> (\w+)/g)].map(([, word]) => word);

test("rotation and cyclic shift", () => {
  expect(rotate("APPLE", 1)).toBe("BQQMF");
  expect(rotate("NAZ", 13)).toBe("ANM");
  expect(shift("APPLE", 1)).toBe("EAPPL");
});

test("each transformation is undone by its opposite", async () => {
  const steps = fc.integer({ min: -99, max: 99 });
  const property = fc.property(fc.stringMatching(/^[A-Z]{1,9}$/), steps, (word, n) => {
    expect(shift(rotate(shift(rotate(word, n), n), -n), -n)).toBe(word);
  });
  await fc.assert(property, { seed: 1 });
});

test("the ideal probabilities are the paper's, and sum to 1 over the casings", () => {
  const ideal = ["ABCD", "aBCD", "AbcD", "abCd", "abcd"].map((w) => idealProbability(w, 0.25));
  expect(ideal.map((p) => p.toFixed(3))).toEqual(["0.316", "0.105", "0.035", "0.012", "0.004"]);
  expect(casingsOf("aBcD")).toHaveLength(16);
  expect(sum(casingsOf("aBcD").map((word) => idealProbability(word, 0.3)))).toBeCloseTo(1, 12);
});

test("the permissive match forgives case and nothing else", () => {
  expect(matchesInAnyCase("bQqm", "BQQM")).toBe(true);
  expect(["BQQ", "BQQN", "BQQM."].some((word) => matchesInAnyCase(word, "BQQM"))).toBe(false);
});

test("a task is seeded, follows the rule, and never shows the input that it asks about", () => {
  const pairs = rulePairs(1001, "a");
  expect(rulePairs(5, "a")).toEqual(pairs.slice(0, 5));
  expect(rulePairs(5, "b")).not.toEqual(pairs.slice(0, 5));
  const { question, output } = taskOf(pairs, { noise: 0, examples: 1000 }, "a");
  expect(output).toBe(shift(rotate(question.slice(-4), 13), 1));
  expect(question).not.toContain(`${question.slice(-4)} ->`);
  expect(outputsIn(question)).toEqual(pairs.slice(1).map((pair) => pair.output));
});

test.each([0.1, 0.25, 0.5])("noise %d lowers that share of the letters", (noise) => {
  const { question } = taskOf(rulePairs(1001, "a"), { noise, examples: 1000 }, "a");
  expect(lowerCaseLetters(outputsIn(question).join("")) / 4000).toBeCloseTo(noise, 1.3);
});
