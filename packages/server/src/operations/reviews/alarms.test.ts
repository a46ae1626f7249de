import { calibrate, monitor } from "@credalgraph/eval";
import { describe, expect, test, vi } from "vitest";
import { serve as serveModel } from "../../../../agents/test/hosted.ts";
import { SERVED_MODEL } from "../../../../agents/test/wire-formats.ts";
import { type Client, clientOf, eventually } from "../../../test/client.ts";
import panel from "../../../test/panel.ts";
import { anyStore, PROFILE, STORES, serve } from "../../../test/serve.ts";

const alarmsOf = async (api: Client) => (await api.get("/v1/alarms")).body.alarms;
const gaugesOf = async (api: Client) =>
  (await api.get("/metrics")).text.match(/(?<=^credalgraph_alarm).*/gm);

describe.for(STORES)("alarms on $name", ({ fresh }) => {
  test("that on the error follows corrections, outlasts a restart, and can be cleared", async () => {
    const options = { store: await fresh(), audit: 1, panel: { ...panel, profile: PROFILE } };
    const first = await serve(options);
    const ids = [];
    for (let n = 0; n < 5; n++) ids.push((await first.ask("sure")).reviewId);
    const label = (api: Client, id: string, answer: string) =>
      api.put(`/v1/reviews/${id}`, { answer });
    for (const id of ids.toReversed()) {
      expect(await alarmsOf(first)).toEqual([]);
      await label(first, id, "no");
    }
    const alarms = await alarmsOf(first);
    expect(alarms).toMatchObject([{ kind: "error", id: ids[4], accepted: 5, wrong: 5 }]);
    await label(first, ids[0], "yes");
    expect(await alarmsOf(first)).toEqual([]);
    await label(first, ids[0], "no");
    await first.send("DELETE", `/v1/reviews/${ids[1]}/answer`);
    expect(await alarmsOf(first)).toEqual([]);
    await label(first, ids[1], "no");
    await first.close();

    const second = await serve(options);
    expect(await gaugesOf(second)).toEqual([
      '{kind="error"} 1',
      '{kind="shift"} 0',
      '{kind="model"} 0',
    ]);
    expect(await alarmsOf(second)).toEqual(alarms);
    expect((await second.send("DELETE", "/v1/alarms")).body).toEqual({ alarms: [] });
    expect((await second.get("/v1/reviews")).body.audit.wrong).toBe(5);
    for (let n = 0; n < 5; n++) await label(second, (await second.ask("sure")).reviewId, "no");
    expect(await alarmsOf(second)).toMatchObject([{ kind: "error", wrong: 5 }]);
  });

  test("a shift in unstored verdicts adds up over restarts, for its own panel and profile", async () => {
    const usual = Array.from({ length: 300 }, (_, i) => {
      const stated = { status: "ok" as const, probabilities: [0.9, 0.1] };
      const members = [
        { ...stated, id: "ada" },
        { ...stated, id: "bo", probabilities: [0.99, 0.01] },
      ];
      return { id: `${i}`, candidates: ["yes", "no"], answer: "yes", members };
    });
    const { usualReports } = (await calibrate(usual)).profile!;
    const watched = { ...panel, profile: { ...PROFILE, usualReports } };
    const options = { store: await fresh(), panel: watched, panels: { triage: watched } };
    const triage = ({ url }: Client) => clientOf(url, {}, "triage");
    const ask = async (api: Client, count: number, rest = {}) => {
      for (let n = 0; n < count; n++) await triage(api).ask("sure", rest);
    };
    const first = await serve(options);
    await ask(first, 20, { instructions: "Another task." });
    expect(await alarmsOf(triage(first))).toEqual([]);
    await ask(first, 8);
    await first.close();

    const second = await serve(options);
    expect(await alarmsOf(triage(second))).toEqual([]);
    await ask(second, 8);
    expect(await alarmsOf(triage(second))).toMatchObject([{ kind: "shift", member: "bo" }]);
    expect(await alarmsOf(second)).toEqual([]);
    expect(await gaugesOf(second)).toContain('{panel="triage",kind="shift",member="bo"} 1');
    expect(second.logged.join()).toContain("Alarm (shift) on the panel triage");
    await second.close();

    const profile = { ...PROFILE, gate: { ...PROFILE.gate, minLower: 0.7 } };
    const third = await serve({ ...options, panels: { triage: { ...panel, profile } } });
    expect(await alarmsOf(triage(third))).toEqual([]);
  });
});

test("a changed model rings at the first verdict, though that is never stored", async () => {
  vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const { url } = await serveModel(() => '{"A": 0.9, "B": 0.1}');
  const members = { ...panel.members, bo: { model: "openai:gpt-6-luna", baseUrl: url } };
  const profile = {
    ...PROFILE,
    gate: { ...PROFILE.gate, maxMmi: 1, minLower: 0 },
    servedModels: { bo: ["old"] },
  };
  const api = await serve({
    store: await anyStore(),
    panel: { ...panel, members, profile, onLapse: "warn" },
  });
  expect(await api.ask("sure")).toMatchObject({ reviewId: null, lapse: { cause: "model" } });
  expect(await alarmsOf(api)).toMatchObject([
    { kind: "model", member: "bo", served: SERVED_MODEL },
  ]);
});

test("under a reference, the audit's reports ring the alarm with no label, and are exported", async () => {
  const profile = {
    ...PROFILE,
    version: 2,
    pool: { floor: 0.01, refits: [{ weights: [1] }] },
    gate: { ...PROFILE.gate, minLower: 0 },
    cascade: {
      stages: [{ members: ["ada"], reach: 1 }],
      reference: { member: "bo", reach: 0.1, minLower: 0.8 },
    },
    certificate: { ...PROFILE.certificate, reference: "bo" },
  };
  const members = { ...panel.members, cy: panel.members.ada };
  const api = await serve({ audit: 1, panel: { ...panel, members, profile } });
  const ids = [];
  for (let n = 0; n < 5; n++) ids.push((await api.ask("split")).reviewId);
  await eventually(async () =>
    expect(await alarmsOf(api)).toMatchObject([{ kind: "error", id: ids[4], wrong: 5 }]),
  );
  await api.put(`/v1/reviews/${ids[0]}`, { answer: "yes" });
  expect((await api.get("/v1/reviews")).body.audit).toMatchObject({ labelled: 1, wrong: 0 });
  const [row] = await api.rows("/v1/reviews/run?panel=current");
  expect(row).toMatchObject({ audit: true, verdict: { cascade: { stop: "decided-early" } } });
  expect(row.reports).toMatchObject(["ada", "bo", "cy"].map((id) => ({ id, status: "ok" })));
  expect(row.panel.members).toHaveLength(3);
});

test("an answer that is decided again keeps the wordings merged into it", async () => {
  const proposing = (wording: string) => ({
    invoke: async (messages) => {
      const isProposing = messages.some(({ text }) => text.includes('"answers"'));
      return {
        text: isProposing ? JSON.stringify({ answers: [wording] }) : '{"A": 0.95, "B": 0.05}',
      };
    },
  });
  const members = { ada: proposing("NYC"), bo: proposing("The Big Apple") };
  const options = {
    store: await anyStore(),
    audit: 1,
    panel: { members, sameAnswer: () => true, shuffle: false },
  };
  const first = await serve(options);
  const { reviewId, merged } = await first.ask("Which city?");
  await first.put(`/v1/reviews/${reviewId}`, { answer: merged[0].wordings[0] });
  await first.close();
  const second = await serve({ ...options, panel: { ...options.panel, gate: { minLower: 0.7 } } });
  const { audit } = (await second.get("/v1/reviews")).body;
  expect(audit).toMatchObject({ redecided: 1, accepted: 1, wrong: 0 });
});

test("nothing is accepted while the alarm on the error stands, and the audit goes on", async () => {
  vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const options = { store: await anyStore(), audit: 1, panel: { ...panel, profile: PROFILE } };
  const first = await serve(options);
  const mislabel = async (api: Client) => {
    const verdict = await api.ask("sure");
    await api.put(`/v1/reviews/${verdict.reviewId}`, { answer: "no" });
    return verdict;
  };
  for (let n = 0; n < 5; n++) expect((await mislabel(first)).certificate).not.toBeNull();
  const lapse = { cause: "alarm", message: expect.stringContaining("DELETE /v1/alarms") };
  const lapsed = { status: "abstain", reason: "uncertified", certificate: null, lapse };
  expect(await mislabel(first)).toMatchObject(lapsed);
  expect((await first.get("/v1/reviews")).body.audit).toMatchObject({ accepted: 6, wrong: 6 });
  const exported = await first.rows("/v1/reviews/run");
  expect((await monitor(exported, { profile: PROFILE })).checked).toEqual({
    accepted: 6,
    wrong: 6,
  });
  await first.close();

  const warning = await serve({ ...options, panel: { ...options.panel, onLapse: "warn" } });
  expect(await warning.ask("sure")).toMatchObject({ status: "accept", certificate: null, lapse });
  await warning.close();

  const second = await serve(options);
  const job = await second.submit([{ question: "sure" }]);
  await second.finished(job);
  expect(await second.rows(`/v1/jobs/${job}/run`)).toMatchObject([{ verdict: lapsed }]);
  await second.send("DELETE", "/v1/alarms");
  expect(await second.ask("sure")).toMatchObject({
    answer: "yes",
    certificate: PROFILE.certificate,
  });
});
