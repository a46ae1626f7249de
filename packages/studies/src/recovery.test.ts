import { probabilityIntervals } from "@credalgraph/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { jsonLines, scratch } from "../../runs/test/scratch.ts";
import { ignoranceAfter, simulatedQuestions, simulatedReplies } from "../test/simulated-model.ts";
import { chatModel, meansOf } from "../test/study.ts";
import * as beliefs from "./asking/beliefs.ts";
import type { StudyOptions } from "./options.ts";
import { planStudy } from "./perform-study.ts";
import type { Finding } from "./result.ts";
import { studyReport } from "./results/report.ts";
import { runStudy } from "./run-study.ts";
import { scoreNamed } from "./scores/catalog.ts";

interface Case {
  options: Omit<StudyOptions, "panel">;
  members?: number;
  replies?: typeof simulatedReplies;
  needsQuestions?: boolean;
  /** Throws unless the findings are what the model was built with. */
  recovered(findings: Finding[]): void;
  /** Puts a fault into what the study measures. */
  spoil(): void;
}

const bits = (p: number) => (p > 0 ? -p * Math.log2(p) - (1 - p) * Math.log2(1 - p) : 0);
const near = (values: number[], digits: number) => values.map((x) => expect.closeTo(x, digits));
const first = (finding: Finding | undefined, id: string) => meansOf(finding, id)[0]!;

/** The likeliest mistake: a score that measures the other order. */
const confuse = (id: string, other: string) => () =>
  void vi.spyOn(scoreNamed(id), "measure").mockImplementation(scoreNamed(other).measure);

/** It answers "Safe", whose lower probability is best, though all else followsFormats for "Bold". */
function cautiousReplies() {
  return (prompt: string) => {
    const label = (text: string) => new RegExp(`^(\\w)\\. ${text}$`, "m").exec(prompt)?.[1] ?? "";
    const stated = (safe: unknown, bold: unknown, none: unknown) =>
      JSON.stringify({ [label("Safe")]: safe, [label("Bold")]: bold, C: none });
    if (prompt.includes("fair price")) return stated(0.4, 0.5, 0.1);
    if (prompt.includes('"lower"')) return stated([0.4, 0.5], [0.1, 0.6], [0, 0.5]);
    if (prompt.includes("could be right")) return '["Bold", "Safe"]';
    if (prompt.includes('"proposals"')) return '["Read safely?", "Read boldly?"]';
    if (prompt.includes('"groups"')) return "[]";
    return prompt.includes("Read boldly?") ? "Bold" : "Safe";
  };
}

const CASES: Case[] = [
  {
    options: { study: "noise", noise: [0, 0.1, 0.3], sets: 4, repeats: 2 },
    recovered([firstOrder, secondOrder]) {
      // Four letters, each with the entropy of its coin. Ignorance adds a little.
      for (const [i, value] of meansOf(firstOrder, "definetti-set").entries()) {
        expect(Math.abs(value - 4 * bits([0, 0.1, 0.3][i]!))).toBeLessThan(0.4);
      }
      const flat = near([0, 0, 0].fill(ignoranceAfter(80)), 6);
      expect(meansOf(secondOrder, "probint")).toEqual(flat);
      expect(meansOf(secondOrder, "pos")).toEqual(flat);
      expect(Math.max(...meansOf(secondOrder, "credal"))).toBeLessThan(ignoranceAfter(80));
      expect(meansOf(secondOrder, "vanilla")[2]).toBeGreaterThan(0.7);
    },
    spoil: confuse("probint", "definetti"),
  },
  {
    options: { study: "examples", examples: [1, 6, 80], sets: 10, repeats: 3, samples: 2 },
    recovered([curve]) {
      const ignorance = [1, 6, 80].map(ignoranceAfter);
      expect(meansOf(curve, "probint")).toEqual(near(ignorance, 6));
      for (const [i, error] of meansOf(curve, "error").entries()) {
        expect(Math.abs(error - ignorance[i]!)).toBeLessThan(0.2);
      }
      expect(meansOf(curve, "credal")[2]).toBeLessThan(first(curve, "credal") / 5);
      expect(meansOf(curve, "vanilla")[2]).toBeGreaterThan(0.6);
    },
    spoil: confuse("probint", "vanilla"),
  },
  {
    options: { study: "ensemble", examples: [4, 300], sets: 4, repeats: 2 },
    members: 3,
    recovered([detection, , stated]) {
      expect(first(detection, "credal-panel")).toBe(1);
      expect(first(detection, "mean-panel")).toBeLessThan(0.9);
      const ideal = [0.316, 0.105, 0.035, 0.012, 0.004];
      expect(meansOf(stated, "ideal")).toEqual(near(ideal, 3));
      expect(meansOf(stated, "m2")).toEqual(near(ideal, 1.4));
    },
    spoil: confuse("credal-panel", "definetti"),
  },
  {
    options: { study: "ambiguity", repeats: 2 },
    needsQuestions: true,
    recovered([table]) {
      expect(first(table, "ask4conf-d")).toBe(1);
      expect(first(table, "mi-first")).toBeGreaterThan(0.95);
      expect(first(table, "definetti-set")).toBeGreaterThan(0.75);
      expect(first(table, "semantic-entropy")).toBeGreaterThan(0.6);
    },
    spoil: confuse("definetti-set", "probint-set"),
  },
  {
    options: { study: "correctness", repeats: 2, samples: 4 },
    needsQuestions: true,
    recovered([clear, mixed]) {
      // With one right answer, ignorance is all there is, so every score sees it.
      for (const { id } of clear!.rows) expect(first(clear, id), id).toBeGreaterThan(0.6);
      for (const id of ["probint", "pos", "vanilla"]) expect(first(clear, id)).toBeGreaterThan(0.8);
      // With several, the model also errs where it is not ignorant, which second order cannot see.
      expect(first(mixed, "probint")).toBeLessThan(first(clear, "probint"));
      expect(first(mixed, "vanilla")).toBeGreaterThan(first(mixed, "probint"));
    },
    spoil: confuse("probint", "ask4conf-d"),
  },
  {
    options: { study: "reference", repeats: 1, size: 32 },
    needsQuestions: true,
    recovered([secondOrder, firstOrder]) {
      for (const id of ["probint-set", "probint-bound", "credal-set", "pos-set"]) {
        expect(first(secondOrder, id), id).toBeGreaterThan(0.75);
      }
      expect(first(firstOrder, "mi-first")).toBeGreaterThan(0.85);
      // This model's prices take in its ignorance too, so they rank ambiguity less well.
      expect(first(firstOrder, "definetti-set")).toBeGreaterThan(0.6);
    },
    spoil: confuse("probint-set", "mi-first"),
  },
  {
    options: { study: "decisions", repeats: 2, size: 4 },
    replies: cautiousReplies,
    needsQuestions: true,
    recovered([table]) {
      const shares = table!.rows.map(({ id }) => [id, first(table, id)]);
      expect(Object.fromEntries(shares)).toEqual({
        precise: 0,
        bayes: 0.5,
        maximin: 1,
        maximax: 0,
      });
    },
    spoil() {
      const candidates = ["Safe", "Bold"];
      const mirrored = probabilityIntervals({ candidates, lower: [0.1, 0.6], upper: [0.4, 0.9] });
      vi.spyOn(beliefs, "statedIntervals").mockResolvedValue(mirrored);
    },
  },
];

afterEach(() => void vi.restoreAllMocks());

describe.each(CASES)("$options.study", (given) => {
  const { members = 1, replies = simulatedReplies, needsQuestions, recovered, spoil } = given;
  function prepare() {
    const models = Array.from({ length: members }, (_, i) => chatModel(replies(i)));
    const panel = { members: Object.fromEntries(models.map(({ model }, i) => [`m${i}`, model])) };
    const questions = needsQuestions
      ? [scratch()("world.jsonl", jsonLines(simulatedQuestions(64)))]
      : [];
    const calls = () => models.flatMap(({ reply }) => reply.mock.calls).length;
    return { options: { ...given.options, panel, questions }, calls };
  }

  test("recovers what the model was built with, within the calls that it counted", async () => {
    const { options, calls } = prepare();
    const { estimate } = await planStudy(options);
    expect(calls()).toBe(0);
    const result = await runStudy(options);
    recovered(result.findings);
    expect(result.gaps).toEqual([]);
    expect(result.usage.calls).toBe(calls());
    expect(calls()).toBeLessThanOrEqual(estimate.calls);

    const page = await studyReport(result);
    expect(page.match(/<figcaption>/g)!.length).toBeGreaterThanOrEqual(result.findings.length);
    expect(page).not.toMatch(/NaN|undefined/);
  }, 30_000);

  test("fails that check with a wrong score", async () => {
    spoil();
    const { findings } = await runStudy(prepare().options);
    expect(() => recovered(findings)).toThrow(expect.objectContaining({ name: "AssertionError" }));
  }, 30_000);
});
