import { replayPoll } from "@credalgraph/core/internal";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { CASCADE, WITH_REFERENCE } from "../../../core/test/cascades.ts";
import { priced } from "../../test/priced.ts";
import { yesRow } from "../../test/rows.ts";
import { headline } from "../report/headline.ts";
import { htmlReport } from "../report/report.ts";
import { evaluate } from "./evaluate.ts";
import { missedLimits } from "./limits.ts";

const runOf = (chances: (number | null)[][], fields = {}) =>
  priced(
    chances.map(([a, b, c], i) => yesRow(i, { a, b, c }, fields)),
    { a: 1, b: 2, c: 10 },
  );
const NO_LABEL = { answer: undefined };

describe("with no labels", () => {
  const run = runOf(
    [
      [0.9, 0.9, 0.9],
      [0.1, 0.1, 0.1],
      [0.9, 0.9, 0.1],
      [0.9, 0.9, null],
    ],
    NO_LABEL,
  );

  it("measures coverage, agreement, cost and redundancy, and no error", async () => {
    const { agreement, systems, rows, effort } = await evaluate(run);
    expect(rows).toMatchObject({ scored: 0, unlabelled: 4, failed: 1 });
    expect(systems[0]).toMatchObject({ kind: "gate", coverage: 0.5, error: null });
    expect(agreement.systems.at(-1)).toMatchObject({ name: "c", agreement: expect.closeTo(2 / 3) });
    expect(agreement.pairs[0]).toEqual({ members: ["a", "b"], agreement: 1 });
    expect(agreement.members.map(({ changes }) => changes)).toEqual([0, 0, 1 / 3]);
    expect(effort.costPerRow).toBe(13);
  });

  it("holds the gate to a coverage, but never passes a limit on errors", async () => {
    const evaluation = await evaluate(run);
    expect(missedLimits(evaluation, { minCoverage: 0.6 })[0]).toContain("accepted 2 of 4");
    expect(() => missedLimits(evaluation, { maxError: 0.5 })).toThrow(/right answer/);
  });

  it("makes a report that claims no accuracy", async () => {
    const html = await htmlReport(await evaluate(run));
    expect(html).toMatch(/agreement, not accuracy.*Redundant.*: a \(0\.0%\), b/s);
    expect(html).not.toMatch(/NaN|undefined|null|AURC/);
  });

  it("is not how a run with even one label is judged", async () => {
    const { rows, agreement, statuses } = await evaluate([...run, ...runOf([[1, 1, 1]])]);
    expect([rows.scored, rows.unlabelled, statuses.accept, agreement]).toEqual([
      1,
      4,
      1,
      undefined,
    ]);
  });
});

/** They stop at the first stage, the first, the second and the last. */
const STOPPING = [
  [0.99, 0.9, 0.9],
  [0.99, 0.9, 0.1],
  [0.8, 0.99, 0.9],
  [0.8, 0.3, 0.6],
];

describe("under a reference's profile", () => {
  const profile = WITH_REFERENCE;

  it("measures agreement with that member, and the cost beside its own", async () => {
    const evaluation = await evaluate(runOf(STOPPING, NO_LABEL), { profile });
    expect(evaluation.agreement.systems[0]).toMatchObject({ coverage: 1, agreement: 0.75 });
    expect(evaluation.cascade.stages.map(({ accepted }) => accepted)).toEqual([2, 1, 1]);
    expect(headline(evaluation).join(" ")).toMatch(/45\.0% of the \S+ for c alone/);
    expect(missedLimits(evaluation, { maxError: 0.25 })).toEqual([]);
    expect(missedLimits(evaluation, { maxError: 0.2 })[0]).toContain("differed from c on 25.0%");
  });

  it("keeps agreement apart from the error by the labels", async () => {
    const evaluation = await evaluate(runOf(STOPPING), { profile });
    expect(headline(evaluation).join(" ")).toMatch(
      /0\.0% of those were wrong.* 75\.0% agree with c/,
    );
  });

  it("compares only audited rows of a live run, where the reference hears the hard ones", async () => {
    const panel = { profile, gate: profile.gate };
    const whole = runOf(STOPPING, { ...NO_LABEL, panel });
    const live = whole.map((row) => ({ ...row, members: replayPoll(row, { profile }).members }));
    expect((await evaluate(live)).agreement.systems[0].agreement).toBeNull();
    const { agreement } = await evaluate(live.with(1, { ...whole[1], audit: true }));
    expect([agreement.compared, agreement.systems[0].agreement]).toEqual([1, 0]);
  });
});

describe("under a cascade's profile", () => {
  const options = [
    { kind: "cascade", name: "cascade", coverage: 0.8, cost: 4 },
    { kind: "panel", name: "panel", coverage: 0.82, cost: 13 },
    { kind: "member", name: "<a>", coverage: 0, cost: 1 },
  ];
  const profile = { ...CASCADE, comparison: { unit: "price", options } };

  it("charges for the members that it would ask, and adds up the stages' times", async () => {
    const { effortWithProfile, cascade } = await evaluate(runOf(STOPPING), { profile });
    expect(effortWithProfile).toMatchObject({ costPerRow: 7, latencyMs: { median: 150 } });
    expect(cascade.stages[1]).toEqual({
      members: ["b", "c"],
      accepted: 1,
      heldBack: 1,
      unavailable: 0,
    });
  });

  it("plots coverage against cost, and where questions stop", async () => {
    const { document } = parseHTML(await htmlReport(await evaluate(runOf(STOPPING), { profile })));
    const [, stops, costs] = document.querySelectorAll("section > figure");
    expect(costs.querySelectorAll(".wide circle").length).toBe(3);
    expect(costs.textContent).toContain("<a> alone");
    expect(stops.textContent).toMatch(/Where questions stop.*2\. b, c/s);
  });
});
