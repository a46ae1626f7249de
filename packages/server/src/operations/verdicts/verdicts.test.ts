import { createPanel, VerdictSchema } from "@credalgraph/agents";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loopback, stating } from "../../../../agents/test/loopback.ts";
import { eventually, failure } from "../../../test/client.ts";
import panel from "../../../test/panel.ts";
import { hasPostgres, sql } from "../../../test/postgres.ts";
import {
  AWKWARD,
  anyStore,
  flakyPanel,
  postgresStore,
  STORES,
  serve,
  watchedPanel,
} from "../../../test/serve.ts";

const KEY = { "idempotency-key": "order-7" };

test("every status is a 200 with the library's verdict, and all but accept wait for review", async () => {
  const api = await serve();
  const statuses = { sure: "accept", split: "abstain", vague: "clarify", broken: "unavailable" };
  for (const [question, status] of Object.entries(statuses)) {
    const response = await api.post("/v1/verdicts", { question });
    const { members, ...ruling } = await createPanel(panel).invoke({ question });
    expect(response).toMatchObject({ status: 200, body: { ...ruling, status } });
    expect(VerdictSchema.parse(response.body).members).toHaveLength(members.length);
    expect(response.body.reviewId).toEqual(status === "accept" ? null : expect.any(String));
  }
  expect((await api.get("/v1/reviews")).body.waiting).toBe(3);
});

test("a candidate may be named __proto__", async () => {
  const api = await serve();
  const verdict = await api.ask("sure", { candidates: JSON.parse('{"__proto__":"a","b":"c"}') });
  expect(verdict.answer).toBe("__proto__");
});

test("a caller that hangs up cancels the members, unless it sent a key", async () => {
  const { calls, panel } = watchedPanel();
  const api = await serve({ panel });
  const hangUp = async (question: string, headers = {}) => {
    const [before, caller] = [calls.length, new AbortController()];
    const request = fetch(`${api.url}/v1/verdicts`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify({ question }),
      signal: caller.signal,
    });
    await eventually(() => expect(calls).toHaveLength(before + 1));
    caller.abort();
    await request.catch(() => {});
  };
  await hangUp("wait 50000");
  await eventually(() => expect(calls[0]!.aborted).toBe(true));

  await hangUp("wait 600", KEY);
  expect((await api.post("/v1/verdicts", { question: "wait 600" }, KEY)).body.answer).toBe("yes");
  expect(calls).toHaveLength(2);
  expect(api.logged).toEqual([]);
});

test("a request cannot choose models, URLs or files, but may hold images and tool calls", async () => {
  const provider = await loopback((call) => stating({ yes: 1 }, call));
  onTestFinished(provider.close);
  const member = { model: "openai:gpt-5-mini", baseUrl: provider.url };
  const api = await serve({
    panel: { ...panel, members: { a: member, b: { ...member, model: "openai:gpt-5" } } },
  });
  const saying = (part: object) => ({ question: [{ role: "user", content: [part] }] });
  const image = (url: string) => saying({ type: "image_url", image_url: { url } });
  const url = `${provider.url}/cat.png`;

  for (const body of [
    { question: "?", members: { c: member } },
    { question: "?", baseUrl: url },
    { question: "?", profile: "profile.json" },
    { question: "?", gate: { minLower: 0 } },
    image(url),
    image("file:cat.png"),
    image(`data:image/png;base64,AA\n${url}`),
    image("data:image/svg+xml;base64,AAAA"),
    saying({ type: "image_url", image_url: url }),
    saying({ type: "image", url }),
    saying({ type: "image", source: { type: "url", url } }),
    saying({ type: "file", fileId: "file-1" }),
    saying({ type: "text", text: "?", source_type: "url", url }),
    { question: [{ lc: 1, type: "constructor", id: ["HumanMessage"], kwargs: { content: "?" } }] },
  ]) {
    expect(await api.post("/v1/verdicts", body)).toMatchObject(failure(400, "invalid-input"));
    const job = await api.post("/v1/jobs", { questions: [body] });
    expect(job).toMatchObject(failure(400, "invalid-input"));
  }
  expect(provider.calls).toEqual([]);

  const inline = `data:image/png;base64,${"A".repeat(8_000_000)}`;
  const call = { id: "1", type: "function", function: { name: "look", arguments: "{}" } };
  const verdict = await api.ask([
    ...image(inline).question,
    { role: "assistant", content: "", tool_calls: [call] },
    { role: "tool", content: "a tabby", tool_call_id: "1" },
  ]);
  expect(verdict.answer).toBe("yes");
  for (const part of [inline, "look", "a tabby"]) {
    expect(provider.calls[0]!.prompt.includes(part)).toBe(true);
  }
});

test("an assistant's message is taken as its provider returned it", async () => {
  const ada = vi.fn(panel.members.ada);
  const api = await serve({ audit: 1, panel: { ...panel, members: { ...panel.members, ada } } });
  const call = { id: "1", type: "function", function: { name: "look", arguments: "{}" } };
  const unset = { refusal: null, annotations: [], audio: null, function_call: null };
  const { reviewId } = await api.ask(
    [
      { content: null, tool_calls: [{ ...call, index: 0 }], ...unset },
      { tool_calls: [call], additional_kwargs: { url: "file:cat.png" } },
      { content: "Found it.", tool_calls: null, reasoning_content: "Hmm.", ...unset },
      { content: null, refusal: "I cannot." },
      { content: [{ type: "refusal", refusal: "Nor that." }] },
    ].map((message) => ({ role: "assistant", ...message })),
  );
  const seen = JSON.stringify(ada.mock.calls[0][0].question);
  for (const words of ["look", "Found it.", "I cannot.", "Nor that."])
    expect(seen).toContain(words);
  expect(seen + (await api.get(`/v1/reviews/${reviewId}`)).text).not.toMatch(/cat\.png|Hmm/);

  for (const message of [
    { role: "assistant", contnet: "A slip." },
    { role: "assistant", content: "Listen.", audio: { id: "1" } },
    { role: "user", content: null },
  ]) {
    const response = await api.post("/v1/verdicts", { question: [message] });
    expect(response).toMatchObject(failure(400, "invalid-input"));
  }
});

test("metadata comes back in the review and the run, and reaches no member", async () => {
  const ada = vi.fn(panel.members.ada);
  const api = await serve({ audit: 1, panel: { ...panel, members: { ...panel.members, ada } } });
  const metadata = JSON.parse(`{"__proto__": 1, "order": [7, null, ${JSON.stringify(AWKWARD)}]}`);
  const { reviewId } = await api.ask("sure", { metadata });
  const review = await api.post(`/v1/reviews/${reviewId}`, { answer: "no" });
  expect(review.text).toContain(JSON.stringify(metadata));
  expect((await api.get("/v1/reviews/run")).text).toContain(JSON.stringify(metadata));

  const questions = [{ question: "sure", metadata: { order: 8 } }, { question: "sure" }];
  const { id } = (await api.post("/v1/jobs", { questions, metadata: { night: 1, order: 0 } })).body;
  await api.finished(id);
  const rows = await api.rows(`/v1/jobs/${id}/run`);
  expect(rows.map((row) => row.metadata)).toEqual([
    { night: 1, order: 8 },
    { night: 1, order: 0 },
  ]);
  expect((await api.get(`/v1/reviews/${rows[0].reviewId}`)).body.metadata).toEqual(
    rows[0].metadata,
  );
  expect(JSON.stringify(ada.mock.calls)).not.toContain("order");

  const deep = `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}`;
  for (const bad of ['"text"', "[]", `{"a":"${"x".repeat(17_000)}"}`, deep]) {
    const response = await api.post(
      "/v1/verdicts",
      Buffer.from(`{"question":"?","metadata":${bad}}`),
    );
    expect(response).toMatchObject(failure(400, "invalid-input", /metadata/));
  }
});

test("after unavailable, a repeat with the key asks only the missing members", async () => {
  const { outage, calls, panel } = flakyPanel();
  const store = await anyStore();
  const api = await serve({ panel, store });
  const repeat = async (key = "a", server = api) =>
    (await server.post("/v1/verdicts", { question: "sure wait 200" }, { "idempotency-key": key }))
      .body;
  const { reviewId } = await repeat();
  expect(await repeat()).toMatchObject({ status: "unavailable", reviewId });
  expect(calls()).toEqual([1, 2]);
  const answered = await repeat("answered");
  await api.post(`/v1/reviews/${answered.reviewId}`, { answer: "no" });
  await repeat("old policy");

  outage.isOn = false;
  const accepted = { status: "accept", reviewId: null };
  expect(await Promise.all([repeat(), repeat(), repeat()])).toMatchObject(Array(3).fill(accepted));
  expect(await repeat("answered")).toEqual(answered);
  expect(calls()).toEqual([3, 5]);
  expect((await api.get("/v1/reviews")).body.waiting).toBe(1);
  expect((await api.get("/metrics")).text).toContain('reports_total{member="ada",status="ok"} 3');
  await api.close();

  const changed = await serve({ store, panel: { ...panel, instructions: "New." } });
  expect(await repeat("old policy", changed)).toMatchObject(accepted);
  expect(calls()).toEqual([4, 6]);
});

describe.for(STORES)("Idempotency-Key on $name", ({ fresh }) => {
  test("asks once for any number of repeats, also after a restart", async () => {
    const { calls, panel } = watchedPanel();
    const store = await fresh();
    const api = await serve({ panel, store });
    const body = { question: `split wait 300 ${AWKWARD}`, candidates: [AWKWARD, "no"] };
    expect((await api.post("/v1/verdicts", { question: " " }, KEY)).status).toBe(400);

    const all = await Promise.all([1, 2, 3, 4, 5].map(() => api.post("/v1/verdicts", body, KEY)));
    expect(new Set(all.map(({ text }) => text)).size).toBe(1);
    expect(all[0]!.body.candidates).toEqual(body.candidates);
    expect((await api.get("/v1/reviews")).body.waiting).toBe(1);
    await api.close();

    const again = await serve({ panel, store });
    const reordered = { candidates: body.candidates, question: body.question };
    expect((await again.post("/v1/verdicts", reordered, KEY)).text).toBe(all[0]!.text);
    const other = await again.post("/v1/verdicts", { question: "sure" }, KEY);
    expect(other).toMatchObject(failure(422, "idempotency-key-reused"));
    expect(calls).toHaveLength(1);
  });
});

test.skipIf(!hasPostgres)("servers share keys, and take over one whose holder died", async () => {
  const { calls, panel } = watchedPanel();
  const store = await postgresStore();
  const servers = await Promise.all([serve({ panel, store }), serve({ panel, store })]);
  const askAll = () =>
    Promise.all(servers.map((api) => api.post("/v1/verdicts", { question: "wait 200" }, KEY)));
  const [first, second] = await askAll();
  expect(first!.text).toBe(second!.text);
  expect(calls).toHaveLength(1);

  const asLeftByTheDead = "verdict = null, leased_until = now() + interval '0.3 seconds'";
  await sql(store.url, `update credalgraph.questions set ${asLeftByTheDead}`);
  expect((await askAll()).map(({ body }) => body.answer)).toEqual(["yes", "yes"]);
  expect(calls).toHaveLength(2);
});
