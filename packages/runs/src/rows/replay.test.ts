import type { PanelSettings } from "@credalgraph/agents";
import { createPanel } from "@credalgraph/agents";
import { fingerprint } from "@credalgraph/agents/offline";
import { fakeMember } from "@credalgraph/agents/testing";
import { type AggregateOptions, aggregate, type Profile, type Report } from "@credalgraph/core";
import { expect, it, vi } from "vitest";
import { DEFAULT_GATE } from "../../../core/src/gate/gate.ts";
import { gather, jsonLines, scratch } from "../../test/scratch.ts";
import { replay } from "./replay.ts";
import { storedRow } from "./run-row.ts";

const member = fakeMember([1, 0]);
const { settings } = createPanel({ members: { a: member, b: member, c: member } });
const ok = (id: string, p: number): Report => ({ id, status: "ok", probabilities: [p, 1 - p] });
const agreed = [ok("a", 0.7), ok("b", 0.75), ok("c", 0.8)];
const profile: Profile = {
  version: 1,
  members: ["a", "b"],
  fingerprint: fingerprint(settings, ["a", "b"]),
  pool: { floor: 1e-6, refits: [{ weights: [1, 1] }] },
  gate: { ...DEFAULT_GATE, minLower: 0.85 },
  certificate: { maxError: 0.1, confidence: 0.9 },
};

async function decided(
  members: Report[],
  recorded: Partial<PanelSettings>,
  now?: AggregateOptions,
) {
  const verdict = aggregate({ candidates: ["yes", "no"], members });
  const row = storedRow(
    { id: "1", input: { question: "Well?" } },
    { ...settings, ...recorded },
    verdict,
  );
  const [replayed] = await gather(replay(scratch()("run.jsonl", jsonLines([row])), now));
  return replayed!.verdict;
}

it("keeps the recorded gate, except for the limit that is overridden", async () => {
  const gate = { ...DEFAULT_GATE, minLower: 0.9, maxMmi: 0.2 };
  expect(await decided(agreed, { gate })).toMatchObject({ status: "abstain", gate });
  const relaxed = await decided(agreed, { gate }, { gate: { minLower: 0.5, maxMmi: undefined } });
  expect(relaxed).toMatchObject({ status: "accept", gate: { minLower: 0.5, maxMmi: 0.2 } });
});

it("keeps the recorded quorum unless it is overridden", async () => {
  const error = { code: "timeout", message: "Too slow." };
  const members: Report[] = [ok("a", 0.9), ok("b", 0.9), { id: "c", status: "failed", error }];
  expect((await decided(members, { quorum: 2 })).status).toBe("accept");
  expect((await decided(members, { quorum: 2 }, { quorum: 3 })).status).toBe("unavailable");
});

it.each([{ gate: { maxMmi: 1 } }, { gate: { caution: 0 } }, { gate: { maxMmi: 1 }, quorum: 2 }])(
  "never accepts a row that stopped early, even with %j",
  async (now) => {
    const members: Report[] = [ok("a", 1), ok("b", 0.65), { id: "c", status: "skipped" }];
    const recorded = { quorum: 2, earlyStop: true };
    expect((await decided(members, recorded)).status).toBe("abstain");
    expect((await decided(members, recorded, now)).status).toBe("unavailable");
  },
);

it("applies a recorded profile, or a new one with its own gate", async () => {
  // The odds 7/3 and 3/1 multiply to 7/1.
  const pooled = {
    status: "accept",
    gate: profile.gate,
    bounds: [{ lower: expect.closeTo(7 / 8) }, {}],
  };
  expect(await decided(agreed, { profile, gate: profile.gate })).toMatchObject(pooled);
  const gate = { ...DEFAULT_GATE, caution: 0.5 };
  expect(await decided(agreed, { gate }, { profile })).toMatchObject(pooled);
});

it("refuses another panel's profile, and warns of a voided certificate", async () => {
  const mismatch = decided(agreed, { instructions: "Be kind." }, { profile });
  await expect(mismatch).rejects.toMatchObject({ code: "profile-mismatch" });
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  await decided(agreed, {}, { profile, gate: { minLower: 0.5 } });
  expect(warn.mock.calls[0]![0]).toMatch(/certificate is void/);
});
