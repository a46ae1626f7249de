// How often a certificate is false, where the members err just over the limit at every threshold.
// With 2,000 calibrations, a true rate of 13% against the promised 10% is noticed 98 times in 100.
import { erring, simulate, worldOf } from "../packages/eval/test/worlds.ts";
import { printRows, type Row } from "./harness.ts";

const SIZE = { trials: Number(process.argv[2] ?? 2000), rows: 240 };
const ALLOWED = 0.1;
const LIMIT = ALLOWED + 2 * Math.sqrt((ALLOWED * (1 - ALLOWED)) / SIZE.trials);
const EACH = { yes: 0.2, no: 0.2 };

const CASES = {
  "One limit": [{}, { maxError: 0.2 }],
  "A limit for each answer": [{}, { maxError: EACH }],
  Claims: [{ asClaims: true }, { maxError: 0.2 }],
  "Claims, with a limit on supported": [{ asClaims: true }, { maxError: { supported: 0.2 } }],
  "Claims in a cascade": [{ asClaims: true }, { maxError: 0.2, cascade: true }],
  "Claims with a reference": [
    { asClaims: true, withLarge: true },
    { maxError: { supported: 0.2 }, reference: "large" },
  ],
  "Fitted on unlabelled rows": [{ unlabelled: 200 }, { maxError: 0.2 }],
  "A cascade fitted on unlabelled rows": [{ unlabelled: 200 }, { maxError: 0.2, cascade: true }],
  "Groups whose rows err together": [{ groups: { cases: 1, copies: 3 } }, { maxError: 0.2 }],
  // Two cases that each err at this rate make 20.1% of groups wrong.
  "Groups of two clusters, fitted on unlabelled ones": [
    { groups: { cases: 2, copies: 2 }, unlabelled: 100, rate: 0.1062 },
    { maxError: 0.2 },
  ],
  "A cascade": [{}, { maxError: 0.2, cascade: true }],
  "A reference, with a limit for each answer": [
    { withLarge: true },
    { maxError: EACH, reference: "large" },
  ],
  "Records in a cascade": [{ asRecords: true }, { maxError: 0.2, cascade: true }],
  "Records with a reference": [
    { asRecords: true, withLarge: true },
    { maxError: 0.2, reference: "large" },
  ],
} as const;

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const rows: Row[] = [];
for (const [name, [shape, options]] of Object.entries(CASES)) {
  const world = worldOf(erring("rate" in shape ? shape.rate : 0.201), shape as object);
  const { broken } = await simulate(world, options, {
    ...SIZE,
    ...shape,
  });
  const rate = broken / SIZE.trials;
  rows.push({
    work: `False certificates: ${name.toLowerCase()}`,
    ours: `${broken} of ${SIZE.trials}`,
    baseline: `${percent(ALLOWED)} promised`,
    result: percent(rate),
    target: `≤ ${percent(LIMIT)}`,
    met: rate <= LIMIT,
  });
}
printRows(rows);
if (rows.some(({ met }) => !met)) process.exitCode = 1;
