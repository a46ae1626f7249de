import { END, START, StateGraph, StateSchema } from "@langchain/langgraph";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { shopAgent } from "../../test/agent.ts";
import { CASCADE, cascadeOptions } from "../../test/cascade.ts";
import { CLIENTS, QUESTION, SURE, serve } from "../../test/hosted.ts";
import { stating } from "../../test/loopback.ts";
import { createPanel } from "../index.ts";
import { panelMiddleware } from "../middleware/index.ts";
import { fakeMember } from "../testing/index.ts";

const warnings = () => vi.spyOn(process, "emitWarning").mockImplementation(() => {});
const input = { question: "easy" };

function inGraph(panel) {
  const state = new StateSchema({ question: z.string(), verdict: panel.verdictSchema.optional() });
  const graph = new StateGraph(state).addNode("judge", panel.asNode());
  return graph.addEdge(START, "judge").addEdge("judge", END).compile();
}

describe("onVerdict", () => {
  it.each([
    ["invoke", (panel, config) => panel.invoke(input, config)],
    [
      "stream",
      async (panel, config) => (await Array.fromAsync(await panel.stream(input, config))).at(-1),
    ],
    ["graph", async (panel, config) => (await panel.graph.invoke(input, config)).verdict],
    ["asNode", async (panel, config) => (await inGraph(panel).invoke(input, config)).verdict],
  ])("sees the verdict of %s once, with the caller's metadata and no key", async (_, ask) => {
    const onVerdict = vi.fn();
    const panel = createPanel({ ...cascadeOptions(), onVerdict });
    const verdict = await ask(panel, { metadata: { id: "t-1" }, configurable: { apiKey: "sk-1" } });
    expect(onVerdict).toHaveBeenCalledTimes(1);
    const [seen, context] = onVerdict.mock.calls[0];
    expect(seen).toEqual(verdict);
    expect(context.metadata).toEqual({ id: "t-1" });
    expect(context.input).toEqual({ question: "easy", candidates: ["yes", "no"] });
  });

  it("sees the verdict on a guarded tool", async () => {
    const [onVerdict, member] = [vi.fn(), fakeMember({ allow: 1 })];
    const panel = createPanel({ members: { a: member, b: member }, onVerdict });
    await shopAgent([panelMiddleware({ panel, tools: { refund: true } })]).start();
    expect(onVerdict.mock.calls.map(([verdict]) => verdict.answer)).toEqual(["allow"]);
  });

  it.each([
    ["throws", () => JSON.parse("{"), 1],
    ["rejects", () => Promise.reject(new Error("no")), 1],
    ["never ends", () => new Promise(() => {}), 0],
  ])("changes nothing if it %s", async (_, onVerdict, count) => {
    const warn = warnings();
    const verdict = await createPanel({ ...cascadeOptions(), onVerdict }).invoke(input);
    expect(verdict.answer).toBe("yes");
    await vi.waitFor(() => expect(warn).toHaveBeenCalledTimes(count));
  });

  it("can audit after the graph and its caller's signal have ended", async () => {
    const options = cascadeOptions();
    const controller = new AbortController();
    let audit: unknown;
    const onVerdict = (_, context) => (audit = context.audit());
    const panel = createPanel({ ...options, onVerdict });
    const { verdict } = await inGraph(panel).invoke(input, { signal: controller.signal });
    controller.abort();
    const { reports, settings } = await audit;
    expect(verdict.members.map(({ status }) => status)).toEqual(["ok", "skipped"]);
    expect(reports.map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
    expect(settings.members.map(({ id }) => id)).toEqual(["small", "large", "spare"]);
    expect(options.members.small).toHaveBeenCalledTimes(1);
  });
});

describe("verdict.certificate", () => {
  const certificateUnder = async (options) =>
    (await createPanel({ ...cascadeOptions(), ...options }).invoke(input)).certificate;

  it("names the profile, however its keys are ordered", async () => {
    const certificate = await certificateUnder({});
    expect(certificate).toEqual({ ...CASCADE.certificate, profileId: expect.any(String) });
    const gate = Object.fromEntries(Object.entries(CASCADE.gate).reverse());
    expect(await certificateUnder({ profile: { ...CASCADE, gate } })).toEqual(certificate);
    const other = { ...CASCADE, gate: { ...gate, minLower: 0.81 } };
    expect((await certificateUnder({ profile: other })).profileId).not.toBe(certificate.profileId);
  });

  it.each([
    { profile: undefined },
    { profile: { ...CASCADE, certificate: null } },
    { gate: { minLower: 0.5 } },
  ])("is null under %j", async (options) => {
    warnings();
    expect(await certificateUnder(options)).toBeNull();
  });

  it("is null, with one warning, when another model answers behind the name", async () => {
    const warn = warnings();
    const small = CLIENTS.openai((await serve((call) => stating(SURE, call))).url);
    const options = { members: { small, large: fakeMember(SURE) }, candidates: ["Paris", "Lyon"] };
    const fittedTo = (model) =>
      createPanel({ ...options, profile: { ...CASCADE, servedModels: { small: [model] } } });

    const changed = fittedTo("an-earlier-model");
    const [verdict] = await Promise.all([changed.invoke(QUESTION), changed.invoke(QUESTION)]);
    expect(verdict.certificate).toBeNull();
    expect(warn.mock.calls).toEqual([
      [
        expect.stringMatching(/"small".*an-earlier-model/),
        expect.objectContaining({ code: "model-changed" }),
      ],
    ]);
    const same = await fittedTo(verdict.members[0].servedModel).invoke(QUESTION);
    expect(same.certificate).not.toBeNull();
  });
});
