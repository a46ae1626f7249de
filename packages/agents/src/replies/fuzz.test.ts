import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  optionsOf,
  outcomeOf,
  readIntervals,
  readProbabilities,
  readScores,
} from "../../test/replies.ts";
import { type Option, readAnswers, readGroups, readRationale } from "./index.ts";
import { findJson } from "./syntax/json.ts";
import type { Value } from "./syntax/value.ts";

const RUNS = { seed: 1, numRuns: 300 };
const CITIES = optionsOf("Paris", "Lyon", "Nice");

const TOKENS = [
  ...`{}[]"',:\n \\|-%().#/*=`,
  ...["A", "B", "C", "D", '"A"', '"B":', "Paris", "0", "1", "0.5", "70", "1e999", "lower", "upper"],
  ...[
    "<think>",
    "</think>",
    "```",
    "Final:",
    '"groups":',
    '"answers":',
    '"reason":',
    '"p":',
    "__proto__",
  ],
];
const soup = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...TOKENS), maxLength, size: "max" });
const anyText = fc.oneof(soup(12), fc.string({ unit: "binary" }));

/** Up to 100 options, each with a whole number of thousandths. These sum to 1. */
const shares = fc.array(fc.nat(1000), { minLength: 1, maxLength: 99, size: "max" }).map((cuts) => {
  const edges = [0, ...cuts.sort((a, b) => a - b), 1000];
  return edges.slice(1).map((edge, at) => (edge - edges[at]!) / 1000);
});
const optionsFor = (values: number[]) => optionsOf(...values.map((_, at) => `item ${at}`));
const keyed = (options: Option[], values: unknown[]) =>
  Object.fromEntries(options.map(({ label }, at) => [label, values[at]]));

test("valid JSON parses as JSON.parse has it", async () => {
  const spelled = (json: unknown): Value => {
    if (Array.isArray(json)) return json.map(spelled);
    if (json === null || typeof json !== "object") return String(json ?? "");
    return { fields: Object.entries(json).map(([key, value]) => [key, spelled(value)]) };
  };
  const json = fc.dictionary(
    anyText,
    fc.oneof(anyText, fc.array(anyText), fc.jsonValue({ maxDepth: 3 })),
  );
  await fc.assert(
    fc.property(json, fc.nat(2), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const block = { value: spelled(JSON.parse(text)), start: 0, end: text.length };
      expect(outcomeOf(findJson(text))).toEqual([block]);
    }),
    RUNS,
  );
});

test("the form asked for is read exactly, whatever its reason says", async () => {
  await fc.assert(
    fc.property(shares, anyText, fc.nat(2), (values, reason, indent) => {
      const options = optionsFor(values);
      const reply = (stated: unknown[]) =>
        JSON.stringify({ reason, ...keyed(options, stated) }, null, indent);
      expect(outcomeOf(readProbabilities(reply(values), options))).toEqual(values);
      expect(outcomeOf(readScores(reply(values), options))).toEqual(values);
      const intervals = reply(values.map((lower) => ({ lower, upper: 1 })));
      expect(outcomeOf(readIntervals(intervals, options))).toEqual({
        lower: values,
        upper: values.map(() => 1),
      });
    }),
    RUNS,
  );
});

test("labels are read as labels, whatever the candidates are called", async () => {
  const name = fc.oneof(
    anyText,
    fc.constantFrom("A", "b", "reason", "lower", "upper", "0.5", "groups"),
  );
  await fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 2, maxLength: 2 }), (names) => {
      const options = optionsOf(...names);
      expect(outcomeOf(readScores('{"reason":"so","A":1,"B":0.5}', options))).toEqual([1, 0.5]);
      const intervals = '{"reason":"so","A":{"lower":0,"upper":0.5},"B":{"lower":0.5,"upper":1}}';
      expect(outcomeOf(readIntervals(intervals, options))).toEqual({
        lower: [0, 0.5],
        upper: [0.5, 1],
      });
    }),
    RUNS,
  );
});

test("JSON cut anywhere is refused, even after a complete draft", async () => {
  await fc.assert(
    fc.property(shares, anyText, fc.nat(), (values, reason, cut) => {
      const options = optionsFor(values);
      const whole = JSON.stringify({ reason, ...keyed(options, values) });
      const part = whole.slice(0, 1 + (cut % (whole.length - 1)));
      expect(readProbabilities(part, options).ok).toBe(false);
      expect(readProbabilities(`{"A":1}\n${part}`, options).ok).toBe(false);
      expect(readAnswers(part).ok).toBe(false);
    }),
    RUNS,
  );
});

test("a damaged reply never throws, and what is read from it is coherent", async () => {
  const sound = fc.constantFrom(
    '{"reason":"so","A":0.5,"B":0.5,"C":0}',
    '[{"label":"A","lower":0,"upper":1},["B",0,1],{"C":"0-1"}]',
    "| Option | P |\n|-|-|\n| A | 50% |\n| B | 50% |\n| C | 0 |",
    "- A: 0.5\n- B: 0.5\n- C: 0",
    '{"groups":[["A","B"]],"answers":["x"]}',
    "",
  );
  await fc.assert(
    fc.property(
      sound,
      fc.nat(60),
      fc.nat(3),
      fc.oneof(soup(3), soup(40)),
      (text, at, lost, noise) => {
        const reply = text.slice(0, at) + noise + text.slice(at + lost);
        const [distribution, scores, intervals] = [
          readProbabilities(reply, CITIES),
          readScores(reply, CITIES),
          readIntervals(reply, CITIES),
        ];
        const numbers = [
          distribution.ok ? distribution.value : [],
          scores.ok ? scores.value : [],
          intervals.ok ? Object.values(intervals.value) : [],
        ].flat(2);
        expect(numbers.filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
        if (distribution.ok) expect(distribution.value.reduce((a, b) => a + b)).toBeCloseTo(1, 9);
        for (const reading of [
          distribution,
          scores,
          intervals,
          readGroups(reply, CITIES),
          readAnswers(reply),
        ]) {
          if (!reading.ok) expect(reading.problem).toMatch(/^.{20,120}\.$/);
        }
        expect(readRationale(reply)?.length ?? 0).toBeLessThanOrEqual(1000);
      },
    ),
    { ...RUNS, numRuns: RUNS.numRuns * 5 },
  );
});

test.each(["[", '{"A":', "<think>"])(
  "%s nested 100,000 deep is refused without overflowing",
  (opener) => {
    expect(readProbabilities(opener.repeat(100_000), CITIES).ok).toBe(false);
  },
);
