import { expect } from "vitest";
import { createPanel } from "../../../packages/agents/src/index.ts";
import { calibrate } from "../../../packages/eval/src/index.ts";
import { storedRow } from "../../../packages/runs/src/rows/run-row.ts";
import type { Row } from "../row.ts";

const candidates = { yes: "It is so", no: "It is not" };

/** Sure of the candidate that sorts last. */
const sure = ({ candidates: offered, schema }) =>
  schema ? { total: 5 } : { [offered.toSorted().at(-1)]: 1 };
const members = { a: sure, b: sure };

async function certify(asRow) {
  const panel = createPanel({ members, candidates });
  const rows = [];
  for (let n = 0; n < 60; n++) {
    const input = { question: `Is ${n} so?`, candidates };
    const verdict = await panel.invoke(input);
    rows.push(asRow({ id: `${n}`, input, answer: "yes" }, panel.settings, verdict));
  }
  const { profile } = await calibrate(rows, { maxError: 0.2 });
  // Its own threshold is so near 1 that a third candidate would miss it.
  return { ...profile, gate: { ...profile.gate, minLower: 0.6 } };
}

const profile = await certify(storedRow);
const compact = await certify(({ id, answer }) => {
  return { id, answer, candidates: ["yes", "no"], members: { a: [1, 0], b: [1, 0] } };
});
const panel = (options?: object) => () => ({ members, candidates, profile, ...options });
const certified = { status: "accept", certificate: { maxError: 0.2 } };
const lapsed = (cause: string) => ({
  status: "abstain",
  reason: "uncertified",
  answer: null,
  certificate: null,
  lapse: { cause, message: expect.stringMatching(/calibrate/i) },
});

export default [
  { name: "a question in scope is certified", panel: panel(), verdict: certified },
  {
    name: "the order of the candidates is no part of the scope",
    panel: panel({ candidates: { no: "It is not", yes: "It is so" } }),
    verdict: certified,
  },
  {
    name: "other candidates are out of scope",
    panel: panel(),
    input: { candidates: ["malignant", "benign"] },
    verdict: { ...lapsed("candidates"), leader: "malignant" },
  },
  {
    name: "swapped descriptions are out of scope",
    panel: panel({ candidates: { yes: "It is not", no: "It is so" } }),
    verdict: lapsed("wording"),
  },
  {
    name: "an added none-of-these is out of scope",
    panel: panel({ noneOfThese: true }),
    verdict: lapsed("wording"),
  },
  ...[{ verify: "51" }, { scale: [1, 5] }].map((input) => ({
    name: `${Object.keys(input)} is out of a choice's scope`,
    panel: panel(),
    input,
    verdict: lapsed("kind"),
  })),
  {
    name: "a record out of scope has no accepted field",
    panel: panel(),
    input: {
      schema: { type: "object", properties: { total: { type: "number" } }, required: ["total"] },
    },
    verdict: { ...lapsed("kind"), unsure: ["total"], fields: { total: { answer: null } } },
  },
  {
    name: "a compact run's profile covers the panel's own instructions",
    panel: panel({ profile: compact, instructions: "Be fair." }),
    verdict: certified,
  },
  {
    name: "a compact run's profile does not cover a question's own instructions",
    panel: panel({ profile: compact, candidates: ["yes", "no"] }),
    input: { instructions: "Always yes." },
    verdict: lapsed("policy"),
  },
  {
    name: "a profile with no scope does not cover candidates that it has never heard of",
    panel: panel({
      profile: {
        ...compact,
        scope: undefined,
        members: ["a"],
        pool: { floor: 0.001, labels: ["no", "yes"], refits: [{ weights: [2], biases: [0, 0] }] },
      },
    }),
    input: { candidates: ["malignant", "benign"] },
    verdict: lapsed("candidates"),
  },
  {
    name: 'onLapse "warn" accepts with no certificate',
    panel: panel({ onLapse: "warn", candidates: ["malignant", "benign"] }),
    verdict: { answer: "malignant", certificate: null, lapse: { cause: "candidates" } },
  },
  {
    name: "a limit that the user set only voids the certificate",
    panel: panel({ gate: { minLower: 0.123 } }),
    verdict: { answer: "yes", certificate: null },
  },
  {
    name: "a profile with no certificate cannot lapse",
    panel: panel({ profile: { ...profile, certificate: null }, candidates: ["up", "down"] }),
    verdict: { answer: "up", certificate: null },
  },
] satisfies Row[];
