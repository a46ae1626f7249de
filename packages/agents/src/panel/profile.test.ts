import { expect, test, vi } from "vitest";
import { QUESTION } from "../../test/hosted.ts";
import { createPanel } from "../index.ts";
import { fakeMember } from "../testing/index.ts";
import { fingerprint } from "./settings.ts";

const members = { good: fakeMember([0.9, 0.1]), poor: fakeMember([0.4, 0.6]) };
const options = { members, candidates: ["Paris", "Lyon"], instructions: "Be fair." };
const profile = {
  version: 1,
  members: ["good", "poor"],
  fingerprint: fingerprint(createPanel(options).settings, ["good", "poor"]),
  pool: { floor: 0.01, refits: [{ weights: [1, 0.1] }, { weights: [0.9, 0.2] }] },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
  certificate: { maxError: 0.1, confidence: 0.9 },
  seen: { fitted: "abcdefgh", certified: "" },
};

test("a profile decides, and a member without weight is not asked and needs no key", async () => {
  vi.stubEnv("OPENAI_API_KEY", "");
  const panel = createPanel({ ...options, members: { ...members, idle: "openai:gpt-5" }, profile });
  const verdict = await panel.invoke(QUESTION);
  expect(verdict).toMatchObject({ answer: "Paris", rawMmi: 0.5, usage: { calls: 2 } });
  expect(verdict.dissent).toMatchObject({ high: "good", low: "poor" });
  expect(panel.settings.profile).not.toHaveProperty("seen");
});

test("it needs every member with weight, whatever the quorum, and never stops early", async () => {
  const down = { ...members, poor: fakeMember(new Error("Down")) };
  const panel = createPanel({ ...options, members: down, profile, quorum: 1, earlyStop: true });
  expect((await panel.invoke(QUESTION)).status).toBe("unavailable");
  expect(panel.settings.earlyStop).toBe(false);
});

test.each([
  [{ instructions: "Be harsh." }, /other models, instructions/],
  [{ members: { ...members, poor: "ollama:qwen3" } }, /other models/],
  [{ members: { good: members.good } }, /a member named "poor"/],
  [{ method: "intervals" }, /needs the method "distribution"/],
  [{ gate: { caution: 0.5 } }, /Remove `caution`/],
])("it is refused after the change %#", (change, message) => {
  expect(() => createPanel({ ...options, profile, ...change })).toThrow(message);
});

test("a question's own instructions are refused, or under a compact run's profile uncertified", async () => {
  const input = { ...QUESTION, instructions: "Be harsh." };
  await expect(createPanel({ ...options, profile }).invoke(input)).rejects.toThrow(/instructions/);
  const byIds = createPanel({ ...options, profile: { ...profile, fingerprint: null } });
  expect(await byIds.invoke(input)).toMatchObject({ leader: "Paris", lapse: { cause: "policy" } });
});

test("overriding a limit that it certified warns", () => {
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  createPanel({ ...options, profile, gate: { clarifyBelow: 0.5 } });
  expect(warning).not.toHaveBeenCalled();
  createPanel({ ...options, profile, gate: { minLower: 0.5 } });
  expect(warning.mock.calls[0][0]).toMatch(/certificate is void/);
});
