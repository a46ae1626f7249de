import { sum } from "@credalgraph/core/helpers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { casingsOf, idealProbability, lowerCaseLetters, matchesInAnyCase } from "./case-noise.ts";
import { applyRule, rulePairs, taskOf } from "./task.ts";

const outputsIn = (question: string) => [...question.matchAll(/-> (\w+)/g)].map(([, word]) => word);

test("the rule is a rotation by 13 and a cyclic shift", () => {
  expect(applyRule("APPLE")).toBe("RNCCY");
  expect(applyRule("NAZM")).toBe("ZANM");
});

test("four applications of the rule give a word of four letters back", async () => {
  const property = fc.property(fc.stringMatching(/^[A-Z]{4}$/), (word) => {
    expect(applyRule(word)).not.toBe(word.slice(-1) + word.slice(0, -1));
    expect(applyRule(applyRule(applyRule(applyRule(word))))).toBe(word);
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
  expect(output).toBe(applyRule(question.slice(-4)));
  expect(question).not.toContain(`${question.slice(-4)} ->`);
  expect(outputsIn(question)).toEqual(pairs.slice(1).map((pair) => pair.output));
});

test.each([0.1, 0.25, 0.5])("noise %d lowers that share of the letters", (noise) => {
  const { question } = taskOf(rulePairs(1001, "a"), { noise, examples: 1000 }, "a");
  expect(lowerCaseLetters(outputsIn(question).join("")) / 4000).toBeCloseTo(noise, 1.3);
});
