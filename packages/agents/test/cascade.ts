import { vi } from "vitest";

/** `small` settles a question alone if it is sure. Otherwise `large` is asked too. */
export const CASCADE = {
  version: 2,
  members: ["small", "large"],
  fingerprint: null,
  pool: { floor: 0.01, refits: [{ weights: [0.2, 1] }] },
  cascade: {
    stages: [
      {
        members: ["small"],
        reach: 1,
        pool: { floor: 0.01, refits: [{ weights: [1] }], margins: { down: 0.5, up: 3 } },
      },
      { members: ["large"], reach: 0.3 },
    ],
  },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0, caution: 1 },
  certificate: { maxError: 0.05, confidence: 0.9 },
};

/** Options for a panel under that profile, with a third member that has no weight in it. */
export function cascadeOptions() {
  const small = vi.fn(({ question }) =>
    /hard/.test(JSON.stringify(question)) ? { yes: 0.6, no: 0.4 } : { yes: 0.99, no: 0.01 },
  );
  const [large, spare] = [0, 1].map(() => vi.fn(() => ({ yes: 0.95, no: 0.05 })));
  return { members: { small, large, spare }, candidates: ["yes", "no"], profile: CASCADE };
}
