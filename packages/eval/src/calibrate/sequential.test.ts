import { aggregate } from "@credalgraph/core";
import { seededRandom, sum } from "@credalgraph/core/helpers";
import { withLabels } from "@credalgraph/runs";
import { expect, it } from "vitest";
import { scratch } from "../../../runs/test/scratch.ts";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { calibrate } from "./calibrate.ts";
import { looksAround } from "./looks.ts";

const csv = (rows) => `id,answer\n${rows.map(({ id, answer }) => `${id},${answer}`).join("\n")}`;
const unlabelled = (rows) => rows.map(({ answer, ...row }) => row);

const TARGET = { maxError: 0.3, confidence: 0.8 };
const USER = { trials: 40, labelsAtATime: 10, patience: 150 };
const MAY_BE_FALSE = USER.trials * (1 - TARGET.confidence);

/**
 * How many users get a certificate, if each labels a few rows more, of a run that grows, until one
 * is given. The member errs at `error` whatever it states, so that is every gate's true error.
 */
async function certified(error, attempt) {
  const [random, file] = [seededRandom("stopping"), scratch()];
  let count = 0;
  for (let trial = 0; trial < USER.trials; trial++) {
    const rows = Array.from({ length: USER.patience }, (_, i) => {
      const [saysYes, isRight] = [random() < 0.5, random() >= error];
      const answer = saysYes === isRight ? "yes" : "no";
      return yesRow(`${trial}.${i}`, { a: saysYes ? 0.8 : 0.2 }, { answer });
    });
    for (let labels = 20; labels <= USER.patience; labels += USER.labelsAtATime) {
      const sofar = rows.slice(0, labels);
      const sorted = sofar.toSorted((x, y) => x.answer.localeCompare(y.answer));
      const { profile } = await attempt(unlabelled(sofar), file(`${trial}.csv`, csv(sorted)));
      count += Number(profile !== null);
      if (profile) break;
    }
  }
  return count;
}

const paying = (rows, labels) => calibrate(rows, { ...TARGET, labels });

it("keeps its promise to a user who stops at the first pass, as one look repeated does not", async () => {
  const repeating = (rows, labels) => calibrate(withLabels(rows, labels), TARGET);
  expect(await certified(0.305, paying)).toBeLessThan(MAY_BE_FALSE);
  expect(await certified(0.305, repeating)).toBeGreaterThan(MAY_BE_FALSE);
}, 240_000);

it("gives that user a certificate where one is due", async () => {
  expect(await certified(0.1, paying)).toBeGreaterThan(0.9 * USER.trials);
});

it.each([0.5, 0.9, 0.999])(
  "all looks together spend no more than confidence %d allows",
  (level) => {
    const after = (labels) => looksAround(labels, { maxError: 0.1, confidence: level }).next;
    const looks = [after(0)];
    while (looks.length < 60) looks.push(after(looks.at(-1).labels));
    const spent = sum(looks.map(({ confidence }) => 1 - confidence));
    expect(spent).toBeLessThan(1 - level);
    expect(spent).toBeGreaterThan(0.9 * (1 - level));
  },
);

const rows = simulatedRows(900, { strong: 2, fair: 1 });

it.each([{ maxError: 0.1 }, { maxError: 0.1, cascade: true }])(
  "repeats one test of %o until the next look, however the labels and the run change",
  async (options) => {
    const file = scratch();
    const attempt = (run, labelled) =>
      calibrate(unlabelled(run), { ...options, labels: file("labels.csv", csv(labelled)) });
    const first = await attempt(rows.slice(0, 400), rows.slice(0, 310));
    expect(first.profile.certificate).toEqual({ maxError: 0.1, confidence: 0.9 });
    expect(first.rows).toMatchObject({ fitted: 90, heldOut: 300 });
    expect(
      aggregate(yesRow(0, { strong: 0.99, fair: 0.99 }), { profile: first.profile }).certificate,
    ).not.toBeNull();

    const again = await attempt(rows, rows.slice(0, 499).reverse());
    // What members usually report is counted on every row, and decides nothing.
    expect({ ...again.profile, usualReports: null }).toEqual({
      ...first.profile,
      usualReports: null,
    });
    expect(again.warnings).toContainEqual(expect.stringContaining("Label 1 more for the next"));
    const next = await attempt(rows, rows.slice(0, 500));
    expect(next.rows.fitted + next.rows.heldOut).toBe(500);
  },
);

it("certifies limits for each answer, within a tolerance", async () => {
  const ratings = rows.slice(0, 500).map((row) => {
    return { ...row, candidates: ["1", "5"], answer: row.answer === "yes" ? "1" : "5" };
  });
  const labels = scratch()("labels.csv", csv(ratings));
  const options = { maxError: { 1: 0.1, 5: 0.001 }, tolerance: 1 };
  const paid = await calibrate(unlabelled(ratings), { ...options, labels });
  expect(paid.profile.certificate).toMatchObject({
    byAnswer: { 1: 0.1 },
    confidence: 0.9,
    tolerance: 1,
  });
  expect(paid.warnings.at(-1)).toContain("Label 200 more for the next test");
  expect((await calibrate(ratings, options)).warnings.at(-1)).toContain("allows one look");
});

it("says how many labels the next test takes, and warns against repeating a single look", async () => {
  const attempt = async (count, maxError) => {
    const labels = scratch()("labels.csv", csv(rows.slice(0, count)));
    return (await calibrate(unlabelled(rows), { maxError, labels })).shortfall;
  };
  expect(await attempt(5, 0.1)).toEqual({
    labelsNeeded: 150,
    message: expect.stringContaining("Label 145 more for the first test, at 150."),
  });
  const noisy = simulatedRows(160, { weak: 0.9 });
  const labels = scratch()("labels.csv", csv(noisy));
  const paid = await calibrate(unlabelled(noisy), { maxError: 0.1, labels });
  expect(paid.shortfall.message).toMatch(/Label 40 more for the next test.* keep 90% confidence/);
  const once = await calibrate(rows.slice(0, 60), { maxError: 0.02 });
  expect(once.shortfall.message).toMatch(/allows one look.*`credalgraph label` and --labels/);
});

it("refuses labels beside a reference", async () => {
  const options = { maxError: 0.1, reference: "strong", labels: "labels.csv" };
  await expect(calibrate(rows, options)).rejects.toThrow(/stand in for labels/);
});
