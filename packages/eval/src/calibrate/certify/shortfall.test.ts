import { mean, seededRandom } from "@credalgraph/core/helpers";
import { expect, it } from "vitest";
import { labelsFor } from "../split.ts";
import { passes } from "./certify.ts";
import { shortfall } from "./shortfall.ts";

function adviceOn(accepted: number, errors: number, maxError: number) {
  const heldOut = [{ minLower: 0.9, accepted, errors, expectedErrors: errors }];
  const evidence = { labels: 1000, heldOutRows: 850, heldOut, labelsFor };
  return shortfall(evidence, { maxError, confidence: 0.9 });
}

it("asks a panel with no error for more labels", () => {
  // 0.1% takes 2,302 flawless answers.
  const { labelsNeeded, message } = adviceOn(850, 0, 0.001);
  expect(labelsNeeded).toBeGreaterThan(labelsFor(2302));
  expect(message).not.toContain("unlikely");
});

it("does not give up on an error that may be under the limit", () => {
  expect(adviceOn(677, 80, 0.12).message).toMatch(/too early to tell/);
});

it("gives up on an error that is clearly over it", () => {
  expect(adviceOn(677, 110, 0.12).labelsNeeded).toBeNull();
});

it("gives a range that holds the true number four times in five", () => {
  const target = { maxError: 0.1, confidence: 0.9 };
  const random = seededRandom("advice");
  const errorsIn = (rows, rate) =>
    Array.from({ length: rows }, random).filter((x) => x < rate).length;
  const outcomes = [0.02, 0.04, 0.06].flatMap((rate) => {
    let truth = 20;
    const power = (rows) =>
      mean(Array.from({ length: 200 }, () => Number(passes(errorsIn(rows, rate), rows, target))));
    while (power(truth) < 0.8) truth = Math.ceil(1.1 * truth);
    return [20, 30, 50, 100, 150]
      .filter((labels) => labels < truth)
      .flatMap((labels) =>
        Array.from({ length: 60 }, () => errorsIn(labels, rate)).flatMap((errors) => {
          if (passes(errors, labels, target)) return [];
          const heldOut = [{ minLower: 0.9, accepted: labels, errors, expectedErrors: 0 }];
          const { range } = shortfall(
            { labels, heldOutRows: labels, heldOut, labelsFor: Math.ceil },
            target,
          );
          return range ? [Number(range[0] <= truth && truth <= range[1])] : [];
        }),
      );
  });
  expect(outcomes.length).toBeGreaterThan(50);
  expect(mean(outcomes)).toBeGreaterThan(0.8);
});
