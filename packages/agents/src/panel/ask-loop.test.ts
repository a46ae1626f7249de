import { getEventListeners } from "node:events";
import { aggregate } from "@credalgraph/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fanOut } from "../../../core/src/schedule/schedule.ts";
import { replayPoll, SCHEDULES } from "../../../core/src/schedule/steps.ts";
import { asDecisionModel, createPanel } from "../index.ts";
import { MEMBER_KINDS } from "../members/resolve.ts";
import { panelMiddleware } from "../middleware/index.ts";
import { fakeMember } from "../testing/index.ts";
import { fingerprint } from "./settings.ts";

const candidates = ["yes", "no"];
const QUESTION = { question: "Is it so?" };

function listed(list, entry) {
  list.unshift(entry);
  onTestFinished(() => void list.shift());
}

test("a kind of member is one entry in a list", async () => {
  const report = async (_, { slots }) => ({
    probabilities: slots.map(({ text }) => Number(text === "no")),
  });
  const create = () => ({
    model: "number",
    elicit: null,
    secrets: [],
    runs: "as-code",
    seesOrder: true,
    report,
  });
  listed(MEMBER_KINDS, { matches: (model) => typeof model === "number", create });
  expect((await createPanel({ members: { a: 1, b: 2 }, candidates }).invoke(QUESTION)).answer).toBe(
    "no",
  );
});

test.each([
  ["invoke", (panel) => panel.invoke(QUESTION)],
  ["the graph", async (panel) => (await panel.graph.invoke(QUESTION)).verdict],
  ["a replay", (_, members) => replayPoll({ candidates, members }, {})],
])("a schedule is one entry in a list, and %s follows it", async (_, ask) => {
  // One at a time, until somebody says no: more stages than LangGraph allows steps by default.
  listed(
    SCHEDULES,
    () => (poll) =>
      poll.members.some((m) => m.probabilities?.[1] === 1) ? [] : fanOut(poll).slice(0, 1),
  );
  const recorded = Array.from({ length: 20 }, (_, n) => ({
    id: `m${n}`,
    status: "ok",
    probabilities: n < 17 ? [1, 0] : [0, 1],
  }));
  const members = Object.fromEntries(
    recorded.map((each) => [each.id, vi.fn(fakeMember(each.probabilities))]),
  );
  const verdict = await ask(createPanel({ members, candidates }), recorded);
  expect(verdict.members.map((each) => each.reason ?? each.status)).toEqual([
    ...Array(18).fill("ok"),
    "not-needed",
    "not-needed",
  ]);
  expect(members.m18).not.toHaveBeenCalled();
});

test("no quorum excuses a skipped member", async () => {
  const members = {
    a: fakeMember([1, 0]),
    b: fakeMember([0.65, 0.35]),
    c: () => new Promise(() => {}),
  };
  const verdict = await createPanel({ members, candidates, earlyStop: true }).invoke(QUESTION);
  expect(aggregate(verdict, { quorum: 2, gate: { maxMmi: 0.5 } }).status).toBe("unavailable");
});

describe("resume asks afresh with a verdict on", () => {
  const member = ({ question, candidates, instructions }) => ({
    [candidates[Number(/Berlin/.test(question + instructions))]]: 1,
  });
  const panel = createPanel({ members: { a: member, b: member }, candidates });

  test.each([
    ["another question", { question: "Paris" }, { question: "Berlin" }, "no"],
    [
      "another answer to verify",
      { ...QUESTION, verify: "Paris" },
      { ...QUESTION, verify: "Berlin" },
      "incorrect",
    ],
    ["other instructions", QUESTION, { ...QUESTION, instructions: "Berlin" }, "no"],
  ])("%s", async (_, first, second, answer) => {
    const earlier = await panel.invoke(first);
    for (const verdict of [earlier, aggregate(earlier)]) {
      expect(await panel.resume(second, verdict)).toMatchObject({ answer, usage: { calls: 2 } });
    }
    const { inputDigest, ...ofFormat1 } = earlier;
    expect((await panel.resume(second, ofFormat1)).answer).toBe(answer);
  });
});

test("calls that share a signal put one listener on it, and all hear it", async () => {
  const controller = new AbortController();
  const stall = vi.fn(() => new Promise(() => {}));
  const panel = createPanel({ members: { a: stall, b: stall }, candidates });
  const calls = Array.from({ length: 50 }, () =>
    panel.invoke(QUESTION, { signal: controller.signal }),
  );
  await vi.waitFor(() => expect(stall).toHaveBeenCalledTimes(100));
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
  controller.abort();
  expect(
    (await Promise.allSettled(calls)).filter(({ status }) => status === "rejected"),
  ).toHaveLength(50);
});

test("a huge candidate, description or policy is refused", () => {
  const huge = "x".repeat(10e6);
  const members = { a: fakeMember([1, 0]), b: fakeMember([1, 0]) };
  for (const fields of [
    { candidates: [huge, "no"] },
    { candidates: { yes: huge, no: "" } },
    { instructions: huge },
  ]) {
    expect(() => createPanel({ members, ...fields })).toThrow(/limit is/);
    expect(() => createPanel({ members, candidates }).check({ ...QUESTION, ...fields })).toThrow(
      /limit is/,
    );
  }
});

describe("under a certified profile", () => {
  function certified(member) {
    const options = { members: { a: member, b: member }, instructions: "The policy" };
    const profile = {
      version: 1,
      members: ["a", "b"],
      fingerprint: fingerprint(createPanel(options).settings, ["a", "b"]),
      pool: { floor: 0.01, refits: [{ weights: [0.5, 0.5] }] },
      gate: { maxMmi: 1, minLower: 0.7, clarifyBelow: 0.6, caution: 1 },
      certificate: { maxError: 0.1, confidence: 0.9 },
    };
    const warnings = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    return {
      panel: createPanel({ ...options, profile }),
      codes: () => warnings.mock.calls.map(([, { code }]) => code),
    };
  }

  test("a decision model keeps the panel's instructions, and is not certified on a question's own", async () => {
    const member = vi.fn(fakeMember([1, 0]));
    const { panel } = certified(member);
    const model = asDecisionModel(panel, { onDoubt: { noul: true } });
    const { verdicts } = await model.invoke({
      state: "rm -rf",
      questions: { risky: { type: "noul", instructions: "Is it risky?" } },
    });
    expect(verdicts.risky).toMatchObject({ leader: "yes", reason: "uncertified" });
    expect(member.mock.calls[0][0]).toMatchObject({
      question: "rm -rf\nIs it risky?",
      instructions: "The policy",
    });
  });

  test("the middleware keeps the profile's gate, and warns if a tool's own voids the certificate", () => {
    const { panel, codes } = certified(fakeMember([1, 0]));
    panelMiddleware({ panel, tools: { kept: true } });
    expect(codes()).toEqual([]);
    panelMiddleware({ panel, tools: { refund: { gate: { minLower: 0.9 } } } });
    expect(codes()).toEqual(["certificate-void"]);
  });
});
