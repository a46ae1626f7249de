import { CASCADE, WITH_REFERENCE } from "../../../packages/core/test/cascades.ts";
import { failing, type Row, saying } from "../row.ts";

/** Each member's chance of "yes", or null if it fails. */
const panelOf =
  (profile, ...chances: (number | null)[]) =>
  () => {
    const [a, b, c] = chances.map((yes) => (yes === null ? failing : saying(yes)));
    return { members: { a, b, c }, profile, maxAttempts: 1 };
  };

export default [
  {
    name: "a cascade accepts at its first stage",
    panel: panelOf(CASCADE, 0.99, null, 0.1),
    verdict: {
      answer: "yes",
      cascade: { stage: 1, stages: 2, stop: "decided-early" },
      certificate: { maxError: 0.05 },
      usage: { calls: 1 },
    },
    members: ["ok", "not-needed", "not-needed"],
  },
  {
    name: "a cascade gives up where nobody else could help",
    panel: panelOf(CASCADE, 0.55, 0.99, 0.99),
    verdict: { answer: null, cascade: { stage: 1, stop: "decided-early" } },
    members: ["ok", "not-needed", "not-needed"],
  },
  {
    name: "a cascade's last stage overturns its first",
    panel: panelOf(CASCADE, 0.8, 0.02, 0.02),
    verdict: { answer: "no", cascade: { stage: 2, stop: "last-stage" }, usage: { calls: 3 } },
    members: ["ok", "ok", "ok"],
  },
  {
    name: "no later stage stands in for a failed member",
    panel: panelOf(CASCADE, null, 0.99, 0.99),
    verdict: { status: "unavailable", cascade: { stage: 1, stop: "missing-report" } },
    members: ["member-error", "not-needed", "not-needed"],
  },
  {
    name: "a stage needs all its members",
    panel: panelOf(CASCADE, 0.9, 0.99, null),
    verdict: { status: "unavailable", cascade: { stage: 2, stop: "missing-report" } },
    members: ["ok", "ok", "member-error"],
  },
  {
    name: "a cascade answers for its reference",
    panel: panelOf(WITH_REFERENCE, 0.8, 0.99, 0.1),
    verdict: { answer: "yes", cascade: { stage: 2, stages: 3 }, certificate: { reference: "c" } },
    members: ["ok", "ok", "not-needed"],
  },
  {
    name: "a reference's answer is taken however unsure",
    panel: panelOf(WITH_REFERENCE, 0.55, 0.99, 0.49),
    verdict: { answer: "no", cascade: { stage: 3, stop: "last-stage", reference: "c" } },
    members: ["ok", "not-needed", "ok"],
  },
  {
    name: "a reference answers after a failure",
    panel: panelOf(WITH_REFERENCE, null, 0.99, 0.2),
    verdict: { answer: "no", certificate: { reference: "c" } },
    members: ["member-error", "not-needed", "ok"],
  },
  {
    name: "nobody stands in for a failed reference",
    panel: panelOf(WITH_REFERENCE, 0.8, 0.6, null),
    verdict: { status: "unavailable", cascade: { stage: 3, stop: "missing-report" } },
    members: ["ok", "ok", "member-error"],
  },
] satisfies Row[];
