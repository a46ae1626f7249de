import { expect, it } from "vitest";
import { labelsFor } from "../fit-profile.ts";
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
  expect(adviceOn(677, 80, 0.12).message).toMatch(/as low as 10\.8%\. These rows are too few/);
});

it("gives up on an error that is clearly over it", () => {
  expect(adviceOn(677, 110, 0.12).labelsNeeded).toBeNull();
});
