// Every kind of question under every kind of certificate.

import { expect } from "vitest";
import { INVOICE_JSON, reading } from "../../../packages/agents/test/records.ts";
import { schemaIdOf } from "../../../packages/core/src/kinds/record/index.ts";
import type { Row } from "../row.ts";

const sureOf = (answer) => ({ model: () => ({ [answer]: 1 }), propose: () => [answer] });

const KINDS = {
  "a choice": { member: sureOf("yes"), answer: "yes" },
  "an open question": {
    member: sureOf("Paris"),
    answer: "Paris",
    panel: { candidates: undefined },
  },
  "a check": { member: sureOf("correct"), answer: "correct", input: { verify: "Paris" } },
  "a score": { member: sureOf("4"), answer: "4", input: { scale: [1, 5] } },
  "a pass mark": { member: sureOf("4"), answer: "pass", input: { scale: [1, 5], passAt: 3 } },
  "a comparison": { member: sureOf("tie"), answer: "tie", input: { compare: { a: "1", b: "2" } } },
  "a record": {
    member: reading(),
    answer: expect.stringContaining("120.5"),
    input: { schema: INVOICE_JSON },
    terms: { schemaId: schemaIdOf(INVOICE_JSON) },
  },
};

const pool = (...weights) => ({ floor: 0.001, refits: [{ weights }] });
const BOTH = {
  version: 2,
  members: ["a", "b"],
  fingerprint: null,
  pool: pool(0.5, 0.5),
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
};
const FIRST = { members: ["a"], reach: 1 };
const BY_ANSWER = { answerGates: [{ answer: null, minLower: 0.8, settlesAt: 0.8 }] };
const REFERENCE = {
  pool: pool(1),
  cascade: { stages: [FIRST], reference: { member: "b", reach: 0.5, minLower: 0.8 } },
};
const EARLY = ["ok", "not-needed"];

const CERTIFICATES = {
  "one limit": {},
  "limits by answer": { profile: BY_ANSWER, terms: { byAnswer: {}, otherAnswers: 0.1 } },
  "a tolerance": { profile: { tolerance: 1 }, terms: { tolerance: 1 } },
  "a cascade": {
    profile: {
      cascade: {
        stages: [
          { ...FIRST, pool: { ...pool(1), margins: { down: 0.5, up: 0.5 } } },
          { members: ["b"], reach: 0.5 },
        ],
      },
    },
    members: EARLY,
  },
  "a reference": { profile: REFERENCE, terms: { reference: "b" }, members: EARLY },
  "a reference with limits by answer": {
    profile: { ...REFERENCE, ...BY_ANSWER },
    terms: { reference: "b", byAnswer: {}, otherAnswers: 0.1 },
    members: EARLY,
  },
};

const REFUSALS = { "a record under a tolerance": /tolerance is for a scale/ };

const certified = Object.entries(KINDS).flatMap(([kindName, kind]) =>
  Object.entries(CERTIFICATES).map(
    ([certificateName, { profile, terms, members = ["ok", "ok"] }]) => {
      const name = `${kindName} under ${certificateName}`;
      const certificate = { maxError: 0.1, confidence: 0.9, ...terms, ...kind.terms };
      return {
        name,
        panel: () => ({
          members: { a: kind.member, b: kind.member },
          profile: { ...BOTH, ...profile, certificate },
          ...kind.panel,
        }),
        input: kind.input,
        verdict: { status: "accept", answer: kind.answer, certificate },
        members,
        refusal: REFUSALS[name],
      };
    },
  ),
);

const refusing = (name, input, refusal) => ({
  name,
  panel: () => ({ members: { a: sureOf("yes"), b: sureOf("yes") } }),
  input,
  refusal,
});

export default [
  ...certified,
  refusing(
    "two kinds at once are refused",
    { verify: "4", scale: [1, 5] },
    /both scale and verify/,
  ),
  refusing("a pass mark off the scale is refused", { scale: [1, 5], passAt: 9 }, /would fail/),
] satisfies Row[];
