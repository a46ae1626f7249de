import type { Profile } from "@credalgraph/core";
import { mean, seededRandom } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import { describe, expect, it } from "vitest";
import { yesRow } from "../../../test/rows.ts";
import { calibrate } from "../calibrate.ts";

const TARGET = { maxError: 0.15, confidence: 0.8 };
const TRIALS = 60;
const ROWS = 300;
/** What the promise allows, and two standard errors of the simulation. */
const MOST_BROKEN = TRIALS * 0.2 + 2 * Math.sqrt(TRIALS * 0.2 * 0.8);

/** Questions are of a few equally likely kinds, so a profile's true error is exact. */
function world(chanceOfYes: (a: number, b: number) => number) {
  const levels = [0.03, 0.2, 0.4, 0.6, 0.8, 0.97];
  const whole = levels.flatMap((a) => levels.map((b) => ({ a, b, yes: chanceOfYes(a, b) })));
  // Where b fails, a is always wrong.
  return [...whole, ...[0.4, 0.6].map((a) => ({ a, b: null, yes: Number(a < 0.5) }))];
}

const graded = world((a, b) => 1 / (1 + (((1 - a) / a) * ((1 - b) / b)) ** 0.8));
/** The hardest case: whatever the first stages accept is wrong just too often. */
const barelyBad = world((a) => (a > 0.5 ? 0.845 : 0.155));

describe.each([
  { promise: "accuracy", options: { cascade: true } },
  { promise: "agreement", options: { reference: "large" } },
])("a cascade's promise of $promise", ({ options }) => {
  /** The outcome is the label, or else the answer of the reference. */
  const rowOf = (id, { a, b }, isYes: boolean) =>
    options.reference
      ? yesRow(id, { a, b, large: Number(isYes) }, { answer: undefined })
      : yesRow(id, { a, b }, { answer: isYes ? "yes" : "no" });

  /** Through the schedule that a live panel follows. */
  function truthOf(kinds, profile: Profile) {
    const total = { accepted: 0, wrong: 0, early: 0 };
    for (const kind of kinds) {
      for (const isYes of [true, false]) {
        const chance = isYes ? kind.yes : 1 - kind.yes;
        const { answer, cascade } = replayPoll(rowOf(0, kind, isYes), { profile });
        total.accepted += chance * Number(answer !== null);
        total.wrong += chance * Number(answer === (isYes ? "no" : "yes"));
        total.early += chance * Number(cascade.stop === "decided-early");
      }
    }
    return { error: total.wrong / total.accepted, early: total.early / kinds.length };
  }

  async function simulate(kinds) {
    const random = seededRandom("cascade");
    const truths = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      const rows = Array.from({ length: ROWS }, (_, i) => {
        const kind = kinds[Math.floor(random() * kinds.length)];
        return rowOf(`${trial}.${i}`, kind, random() < kind.yes);
      });
      const { profile } = await calibrate(rows, { ...TARGET, ...options });
      if (profile) truths.push(truthOf(kinds, profile));
    }
    return { truths, broken: truths.filter(({ error }) => error > TARGET.maxError).length };
  }

  it("holds, and is made, while many questions stop early", async () => {
    const { truths, broken } = await simulate(graded);
    expect(truths.length).toBeGreaterThan(0.8 * TRIALS);
    expect(mean(truths.map(({ early }) => early))).toBeGreaterThan(0.1);
    // A cascade that was merely timid would keep any promise.
    expect(mean(truths.map(({ error }) => error))).toBeGreaterThan(TARGET.maxError / 2);
    expect(broken).toBeLessThan(MOST_BROKEN);
  });

  it("holds where the members are only just too bad", async () => {
    expect((await simulate(barelyBad)).broken).toBeLessThan(MOST_BROKEN);
  });
});
