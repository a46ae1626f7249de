// The quick version of benchmarks/guarantee.ts, for certificates that combine two features.
import { describe, expect, it } from "vitest";
import { erring, graded, simulate, worldOf } from "../../test/worlds.ts";

const SIZE = { trials: 30, rows: 240 };
const CONFIDENCE = 0.8;
/** What the confidence allows, and two standard errors of the simulation. */
const MOST_BROKEN = SIZE.trials * 0.2 + 2 * Math.sqrt(SIZE.trials * 0.2 * 0.8);

describe.for([
  ["records", true, { maxError: 0.2 }],
  ["records in a cascade", true, { maxError: 0.2, cascade: true }],
  ["records with a reference", true, { maxError: 0.2, reference: "large" }],
  ["each answer in records", true, { maxError: { yes: 0.2, no: 0.2 } }],
  ["each answer with a reference", false, { maxError: { yes: 0.2, no: 0.2 }, reference: "large" }],
  ["claims", false, { maxError: 0.2 }],
  ["claims that are supported", false, { maxError: { supported: 0.2 } }],
])("a certificate on %s", ([name, asRecords, options]) => {
  const asClaims = name.startsWith("claims");
  const run = (chanceOfYes) =>
    simulate(
      worldOf(chanceOfYes, {
        asRecords,
        asClaims,
        withLarge: "reference" in options,
      }),
      { ...options, confidence: CONFIDENCE },
      // Only the half of the answers that keep a claim count.
      { ...SIZE, rows: SIZE.rows * (asClaims ? 2 : 1) },
    );

  it("is made, and holds, where the members are good", async () => {
    const { certified, broken } = await run(graded);
    expect(certified).toBeGreaterThan(SIZE.trials / 2);
    expect(broken).toBeLessThan(MOST_BROKEN);
  });

  it("is seldom false where they are just too bad", async () => {
    expect((await run(erring(0.202))).broken).toBeLessThan(MOST_BROKEN);
  });
});
