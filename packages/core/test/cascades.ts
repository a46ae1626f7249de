import type { Profile } from "../src/index.ts";

const pool = (...weights: number[]) => ({ floor: 0.01, refits: [{ weights }] });

/**
 * Asks a, and then b and c together. Alone, a is accepted from 0.93, and gives up under 0.59: that is
 * `minLower`, give or take 1 in log-odds.
 */
export const CASCADE: Profile = {
  version: 2,
  members: ["a", "b", "c"],
  fingerprint: null,
  pool: pool(0.5, 0.5, 0.5),
  cascade: {
    stages: [
      { members: ["a"], reach: 1, pool: { ...pool(1), margins: { down: 1, up: 1 } } },
      { members: ["b", "c"], reach: 0.25 },
    ],
  },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
  certificate: { maxError: 0.05, confidence: 0.9 },
};

/** Asks a and then b in the same way, and c answers whatever they do not accept. */
export const WITH_REFERENCE: Profile = {
  ...CASCADE,
  pool: pool(0.5, 0.5),
  cascade: {
    stages: [CASCADE.cascade!.stages[0]!, { members: ["b"], reach: 0.5 }],
    reference: { member: "c", reach: 0.25, minLower: 0.8 },
  },
  gate: { ...CASCADE.gate, minLower: 0 },
  certificate: { maxError: 0.05, confidence: 0.9, reference: "c" },
};
