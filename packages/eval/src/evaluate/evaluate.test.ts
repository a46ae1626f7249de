import type { Report } from "@credalgraph/core";
import type { RunRow } from "@credalgraph/runs";
import { describe, expect, it } from "vitest";
import type { Statement } from "../../../core/src/reports/report.ts";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { calibrate } from "../calibrate/calibrate.ts";
import { evaluate } from "./evaluate.ts";
import type { Evaluation } from "./evaluation.ts";

const score = ({ systems }: Evaluation, name: string) => systems.find((s) => s.name === name)!;
const near = (value: number) => expect.closeTo(value, 9);

describe("five rows that one can score by hand", async () => {
  const result = await evaluate([
    yesRow("sure", { a: 0.9, b: 0.9, c: 0.95 }, { baseline: "yes" }),
    yesRow("fooled", { a: 0.2, b: 0.3, c: 0.1 }, { baseline: "yes" }),
    yesRow("split", { a: 0.6, b: 0.6, c: 0.1 }, { baseline: "maybe" }),
    yesRow("failed", { a: 0.9, b: 0.8, c: null }),
    yesRow("torn", { a: 0.5, b: 0.5, c: 0.5 }, { baseline: "no" }),
    yesRow("unlabelled", { a: 0.9, b: 0.9, c: 0.9 }, { answer: undefined }),
  ]);

  it("counts every row", () => {
    expect(result.rows).toEqual({ scored: 5, failed: 1, certified: 0, fitted: 0, unlabelled: 1 });
    expect(result.statuses).toEqual({ accept: 2, abstain: 1, clarify: 1, unavailable: 1 });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  it("scores each system", () => {
    // The gate is right on its surest row alone, and its failed row ranks last.
    const aurc = (0 + 1 / 2 + 2 / 3 + 3 / 4 + 4 / 5) / 5;
    expect(score(result, "gate")).toMatchObject({
      coverage: 0.4,
      error: 0.5,
      aurc: near(aurc),
      auroc: 1,
    });
    expect(score(result, "vote")).toMatchObject({ coverage: 1, error: near(1.5 / 5) });
    expect(score(result, "unanimity")).toMatchObject({ coverage: 0.4, error: 0.5, ece: null });
    expect(score(result, "average")).toMatchObject({ coverage: 1, error: near(2.5 / 5) });
    expect(score(result, "c")).toMatchObject({
      coverage: 0.8,
      error: near(2.5 / 4),
      accuracy: near(0.3),
    });
    expect(score(result, "baseline")).toMatchObject({
      coverage: 0.8,
      error: 0.5,
      errorOnAccepted: 0,
    });
    expect(result.warnings).toEqual([expect.stringContaining('no candidate, such as "maybe"')]);
  });

  it("compares at equal coverage, where three unanimous votes tie for two places", () => {
    const expected = { coverage: 0.4, error: near(1 / 3), gateError: 0.5, difference: near(1 / 6) };
    expect(score(result, "vote").atEqualCoverage).toMatchObject(expected);
  });

  it("finds the confusion and the mistake", () => {
    const mistakenFor = [{ answer: "no", rows: 1 }];
    expect(result.labels).toEqual([{ label: "yes", rows: 5, accepted: 2, errors: 1, mistakenFor }]);
    expect(result.mistakes).toMatchObject([{ id: "fooled", answer: "yes", lower: near(0.7) }]);
  });
});

it("ranks last a row short of its quorum, even where the rest disagree", async () => {
  const rows = [yesRow(1, { a: 1, b: 0.6, c: null })];
  expect(score(await evaluate(rows), "gate").accuracy).toBe(0);
  expect(score(await evaluate(rows, { quorum: 2 }), "gate").accuracy).toBe(1);
});

it("gives intervals that hold the true difference about 95 times in 100", async () => {
  const compare = async (length: number, seed: number) => {
    const rows = simulatedRows(length, { a: 0.7, b: 0.4 }, { seed });
    return score(await evaluate(rows), "b").atEqualCoverage!;
  };
  const truth = (await compare(20_000, -1)).difference;
  let held = 0;
  for (let seed = 0; seed < 100; seed++) {
    const [low, high] = (await compare(200, seed)).interval;
    held += Number(low <= truth && truth <= high);
    expect(high - low).toBeLessThan(0.35);
  }
  expect(held).toBeGreaterThanOrEqual(90);
});

it("finds the member that adds nothing, and the two that err together", async () => {
  const rows = simulatedRows(600, { good: 1, other: 1, guesser: 0 }).map((row) => {
    return { ...row, members: [...row.members, { ...row.members[0]!, id: "twin" }] };
  });
  const { members, pairs } = await evaluate(rows);
  const adds = Object.fromEntries(members.map(({ id, contribution }) => [id, contribution! > 0]));
  expect(adds).toMatchObject({ other: true, guesser: false });
  expect(pairs[0]).toMatchObject({ members: ["good", "twin"], correlation: near(1) });
  expect(Math.abs(pairs[1]!.correlation)).toBeLessThan(0.15);
});

it("adds up cost, times a row by its slowest member, and hides a partial spending", async () => {
  const billed = (id: number, cost: number | null) => {
    const row = yesRow(id, { a: 0.9, b: 0.9 });
    const usage = { calls: 1, inputTokens: 10, outputTokens: 2, cost };
    const members = row.members.map((report, i) => ({ ...report, usage, latencyMs: id * (i + 1) }));
    return { ...row, members };
  };
  const { effort, members } = await evaluate([billed(100, 0.25), billed(200, 0.75)]);
  expect(effort).toMatchObject({
    usage: { calls: 4, cost: 2 },
    costPerRow: 1,
    latencyMs: { median: 300 },
  });
  expect(members[0]).toMatchObject({ costPerRow: 0.5, latencyMs: { median: 150 } });
  expect((await evaluate([billed(1, null), billed(2, 1)])).effort.costPerRow).toBeNull();
});

it.each<[string, Statement, Statement]>([
  ["intervals", { lower: [0.7, 0.1], upper: [0.9, 0.3] }, { lower: [0, 0.8], upper: [0.2, 1] }],
  ["possibilities", { possibility: [1, 0.2] }, { possibility: [0.1, 1] }],
])("scores %s, with no average", async (_, yes, no) => {
  const row = (id: number, ...stated: Statement[]) => {
    const members = stated.map((each, i): Report => ({ id: `m${i}`, status: "ok", ...each }));
    return yesRow(id, {}, { members });
  };
  const { systems } = await evaluate([row(1, yes, yes), row(2, yes, no)]);
  expect(systems.map(({ name, coverage, error }) => [name, coverage, error])).toEqual([
    ["gate", 0.5, 0],
    ["vote", 1, 0.5],
    ["unanimity", 0.5, 0],
    ["m0", 1, 0],
    ["m1", 1, 0.5],
  ]);
});

it("matches open-ended answers by sense, and takes none-of-these for no answer", async () => {
  const open = (id: number, chance: number, answer: string, baseline: string): RunRow => {
    const frame = { candidates: ["The Pacific Ocean", "None"], noneOfThese: "None" };
    return yesRow(id, { a: chance, b: chance }, { ...frame, answer, baseline });
  };
  const result = await evaluate([
    open(1, 0.9, "pacific ocean.", "Pacific Ocean"),
    open(2, 0.9, "Atlantic", "the Atlantic"),
    open(3, 0.1, "Arctic", "Indian"),
    yesRow(4, { a: null, b: null }, { candidates: [], answer: "Southern" }),
  ]);
  expect(score(result, "gate")).toMatchObject({ coverage: 0.5, error: 0.5, accuracy: 0.5 });
  expect(score(result, "vote").coverage).toBe(0.5);
  expect(score(result, "baseline").error).toBeCloseTo(1 / 3);
  expect(result.mistakes).toMatchObject([{ id: "2", answer: "Atlantic" }]);
});

it("warns that an early stop is unfair to the others", async () => {
  const row = yesRow(1, { a: 0.9, b: 0.1 });
  const { warnings } = await evaluate([
    { ...row, members: [...row.members, { id: "c", status: "skipped" }] },
  ]);
  expect(warnings).toEqual([expect.stringContaining("stopped early on 1 row")]);
});

describe("under a profile", async () => {
  const skills = { a: 1.2, b: 0.8 };
  const rows = simulatedRows(300, skills);
  const profile = (await calibrate(rows, { maxError: 0.1 })).profile!;

  it("knows a fitted question under a new id", async () => {
    const renamed = rows.map((row) => ({ ...row, id: `new ${row.id}` }));
    expect((await evaluate(renamed, { profile })).rows).toMatchObject({
      fitted: 100,
      certified: 200,
    });
  });

  it("does not take another file's rows for them because their ids are the same", async () => {
    const bare = (seed: number) =>
      simulatedRows(50, skills, { seed }).map(({ question: _, ...row }) => row);
    const options = { profile: (await calibrate(bare(1))).profile! };
    expect((await evaluate(bare(2), options)).rows).toMatchObject({ scored: 50, fitted: 0 });
    await expect(evaluate(bare(1), options)).rejects.toThrow(/fitted on every labelled row/);
  });

  it("voids the certificate when the gate is overridden", async () => {
    expect((await evaluate(rows, { profile })).certificate).toEqual(profile.certificate);
    const result = await evaluate(rows, { profile, gate: { minLower: 0.123 } });
    expect(result).toMatchObject({ certificate: null, warnings: [expect.stringMatching(/void/)] });
  });

  it("says so if it cannot tell which rows were fitted on", async () => {
    const { warnings } = await evaluate(rows, { profile: { ...profile, seen: undefined } });
    expect(warnings).toEqual([expect.stringContaining("does not list the rows")]);
  });
});
