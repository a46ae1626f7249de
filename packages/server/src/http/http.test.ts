import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json, text } from "node:stream/consumers";
import { OpenAPIHono } from "@hono/zod-openapi";
import { expect, onTestFinished, test, vi } from "vitest";
import { serve as serveModels } from "../../../agents/test/hosted.ts";
import { stating } from "../../../agents/test/loopback.ts";
import { clientOf, eventually, failure } from "../../test/client.ts";
import { anyStore, serve, watchedPanel } from "../../test/serve.ts";
import { checkAccess } from "./access.ts";
import { listen } from "./listen.ts";
import { streamRun } from "./stream-run.ts";

/** `fetch` lets no one set `Host`, or answer before the body is sent. */
async function raw(url: string, headers: object, start?: Buffer) {
  const sent = request(url, { method: start ? "POST" : "GET", headers: { ...headers } });
  sent.on("error", () => {});
  if (start) sent.write(start);
  else sent.end();
  const [response] = await once(sent, "response");
  const body = await json(response);
  sent.destroy();
  return { status: response.statusCode, body };
}

test("any host but a loopback one demands a key", () => {
  const check = (host: string, apiKey?: string) => () =>
    checkAccess({ host, apiKey, allowedHosts: [] });
  for (const host of ["0.0.0.0", "::", "", "127.0.0.1.test"]) {
    expect(check(host)).toThrow(/Set CREDALGRAPH_API_KEY/);
    expect(check(host, "")).toThrow(/Set CREDALGRAPH_API_KEY/);
    expect(check(host, "key")).not.toThrow();
  }
  for (const host of ["127.0.0.1", "localhost", "::1"]) expect(check(host)).not.toThrow();
  expect(check("localhost", "clé à moi")).toThrow(/ASCII/);
});

test("with a key, every route that the API describes as guarded needs it", async () => {
  const api = await serve({ apiKey: "right-key" });
  const { paths } = (await api.get("/openapi.json")).body;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { security }]) => ({ path, method, security })),
  );
  expect(routes.filter(({ security }) => security).map(({ path }) => path)).toEqual(["/healthz"]);
  for (const { path, method } of routes.filter(({ security }) => !security)) {
    for (const authorization of [
      "",
      "Bearer",
      "Bearer right-ke",
      "Bearer right-keys",
      "right-key",
    ]) {
      const response = await api.send(method.toUpperCase(), path, undefined, { authorization });
      expect(response).toMatchObject(failure(401, "unauthorized"));
    }
  }
  expect((await api.get("/%761/reviews")).status).toBe(401);
  expect((await api.get("/healthz")).status).toBe(200);
  const holder = clientOf(api.url, { authorization: "bearer right-key" });
  expect((await holder.ask("sure")).answer).toBe("yes");
});

test("another site cannot use it, by Origin or by pointing its name here", async () => {
  const api = await serve({ allowedHosts: ["Proxy.test"] });
  const { port } = new URL(api.url);
  const get = (headers: object) => raw(`${api.url}/v1/reviews`, headers);
  for (const headers of [
    { host: `other.test:${port}` },
    { host: `localhost.other.test:${port}` },
    { host: `other.test:${port}`, origin: `http://other.test:${port}` },
    { origin: "http://other.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ]) {
    expect(await get(headers)).toMatchObject(failure(403, "forbidden"));
  }
  for (const headers of [
    { origin: api.url, "sec-fetch-site": "same-origin" },
    { host: `localhost:${port}` },
    { host: "proxy.test", origin: "https://proxy.test" },
    { origin: "https://proxy.test" },
  ]) {
    expect((await get(headers)).status).toBe(200);
  }
});

test("a bad request gets an error that names its fault", async () => {
  const api = await serve();
  const post = (body: unknown, headers = {}) => api.post("/v1/verdicts", body, headers);
  const latin1 = Buffer.from('{"question":"café"}', "latin1");
  for (const body of [Buffer.from("{"), Buffer.from(""), latin1]) {
    expect(await post(body)).toMatchObject(failure(400, "invalid-json"));
  }
  for (const body of [
    null,
    [],
    {},
    { question: 1 },
    Buffer.from("[".repeat(1e5) + "]".repeat(1e5)),
  ]) {
    expect(await post(body)).toMatchObject(failure(400, "invalid-input"));
  }
  expect(await post({ question: "?", candidats: [] })).toMatchObject(
    failure(400, "invalid-input", /candidats/),
  );
  expect(await post({ question: "?" }, { "idempotency-key": "k".repeat(256) })).toMatchObject(
    failure(400, "invalid-input", /idempotency-key/),
  );
  expect(await post({ question: "?".repeat(2 ** 20 + 1) })).toMatchObject(
    failure(400, "limit-exceeded"),
  );
  expect(await post({ question: "?" }, { "content-type": "text/plain" })).toMatchObject(
    failure(415, "unsupported-media-type"),
  );
  expect(await api.get("/v2/verdicts")).toMatchObject(failure(404, "not-found"));
  expect((await post(Buffer.from('\ufeff{"question":"sure"}'))).status).toBe(200);
});

test("a body with millions of faults is refused at the first", async () => {
  const api = await serve();
  const body = Buffer.from(`{"question":[${"{},".repeat(4_000_000)}{}]}`);
  expect(await api.post("/v1/verdicts", body)).toMatchObject(failure(400, "invalid-input"));
});

test("an oversized body gets 413 before it has all been sent", async () => {
  const api = await serve();
  const [url, type] = [`${api.url}/v1/jobs`, { "content-type": "application/json" }];
  const declared = await raw(url, { ...type, "content-length": 2 ** 30 }, Buffer.from("{"));
  expect(declared).toMatchObject(failure(413, "body-too-large"));
  const endless = await raw(url, type, Buffer.alloc(2 ** 24 + 1, " "));
  expect(endless).toMatchObject(failure(413, "body-too-large"));
  expect((await api.post("/v1/jobs", Buffer.alloc(2 ** 24 + 1, " "))).status).toBe(413);
});

test("a client that reads only once it has sent everything still gets its 413", async () => {
  const { host, port } = new URL((await serve()).url);
  const body = Buffer.alloc(2 ** 24 + 1);
  const socket = connect(Number(port), "127.0.0.1").pause();
  const head = [`Host: ${host}`, "Connection: close", `Content-Length: ${body.length}`];
  socket.write(`POST /v1/jobs HTTP/1.1\r\n${head.join("\r\n")}\r\n\r\n`);
  await once(socket.end(body), "finish");
  expect(await text(socket)).toContain("body-too-large");
});

/** An upload that sends `bytes` of its body and then stalls. */
function stalled(url: string, bytes: number, headers = {}) {
  const type = { "content-type": "application/json" };
  const upload = request(`${url}/v1/jobs`, { method: "POST", headers: { ...type, ...headers } });
  const outcome = new Promise((resolve) => {
    upload
      .on("response", ({ statusCode }) => resolve(statusCode))
      .on("error", () => resolve("dropped"));
  });
  upload.write(Buffer.alloc(bytes, " "));
  onTestFinished(() => void upload.destroy());
  return outcome;
}

test("uploads count by the bytes that arrive, leave room for small ones, and are dropped when idle", async () => {
  const api = await serve();
  // Only the wait for an idle upload is cut short.
  const timers = vi.spyOn(globalThis, "setTimeout");
  const large = { question: `sure ${" ".repeat(1e6)}` };
  const declared = Array.from({ length: 20 }, () =>
    stalled(api.url, 1, { "content-length": 2 ** 24 }),
  );
  const idle = () => timers.mock.calls.filter(([, ms]) => ms === 10_000).map(([act]) => act);
  await eventually(() => expect(idle().length).toBeGreaterThanOrEqual(20));
  expect((await api.post("/v1/verdicts", large)).status).toBe(200);

  const chunked = Array.from({ length: 5 }, () => stalled(api.url, 2 ** 24 - 100));
  expect(await Promise.race(chunked)).toBe(503);
  expect((await api.ask("sure")).answer).toBe("yes");

  for (const act of idle().filter((each) => /incoming/.test(String(each)))) act();
  expect(new Set(await Promise.all(declared))).toEqual(new Set(["dropped"]));
  await Promise.all(chunked);
  expect((await api.post("/v1/verdicts", large)).status).toBe(200);
  expect(api.logged).toEqual([]);
});

test("a full server answers 503 at once, stays healthy, and finishes its work as it closes", async () => {
  const { calls, panel } = watchedPanel();
  const api = await serve({ panel, maxRequests: 2 });
  const slow = Promise.all([api.ask("split wait 2000"), api.ask("split wait 2000")]);
  await eventually(() => expect(calls).toHaveLength(2));
  const refused = await api.post("/v1/verdicts", { question: "sure" });
  expect(refused).toMatchObject(failure(503, "overloaded"));
  expect(refused.headers.get("retry-after")).toBe("1");
  expect((await api.get("/healthz")).status).toBe(200);

  await api.close();
  expect((await slow).map(({ reviewId }) => typeof reviewId)).toEqual(["string", "string"]);
});

test("a run whose database fails part-way breaks the connection", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  async function* pages() {
    yield [{ id: "1" }];
    throw new Error("down");
  }
  const app = new OpenAPIHono();
  app.get("/", () => streamRun(pages()));
  const { url, close } = await listen(app, "127.0.0.1", 0);
  await expect(fetch(url).then((response) => response.text())).rejects.toThrow();
  await close(1000);
});

test("a connection that has sent nothing does not hold up the end, and a reply under way does", async () => {
  const arrived = Promise.withResolvers();
  const app = new OpenAPIHono();
  app.get("/", async (c) => {
    arrived.resolve();
    await new Promise((resolve) => setTimeout(resolve, 20));
    return c.text("done");
  });
  const { url, close } = await listen(app, "127.0.0.1", 0);
  // `fetch` opens one such after a request is aborted.
  const spare = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
  await once(spare, "connect");
  const reply = fetch(url).then((response) => response.text());
  await arrived.promise;
  await close(600_000);
  expect(await reply).toBe("done");
});

test.for([
  ["the server", 1, false],
  ["an observer", 0, true],
  ["both", 1, true],
])("an audit that %s started is asked and counted once", async ([, audit, isObserved]) => {
  const { url: baseUrl } = await serveModels((call) => stating({ yes: 0.5, no: 0.5 }, call));
  const member = { model: "openai:a", baseUrl };
  const members = { ada: () => ({ yes: 1, no: 0 }), bo: () => ({ yes: 0, no: 1 }), cy: member };
  const onVerdict = vi.fn((_, context) => isObserved && context.audit());
  const api = await serve({
    audit,
    panel: { members, candidates: ["yes", "no"], earlyStop: true, onVerdict },
  });
  const verdict = (await api.post("/v1/verdicts", { question: "Is it?" })).body;
  expect(verdict.usage.inputTokens).toBe(0);
  const metrics = async () => (await api.get("/metrics")).text;
  const counted = 'tokens_total{direction="input"} 100\n';
  await eventually(async () => expect(await metrics()).toContain(counted));
  await onVerdict.mock.calls[0][1].audit();
  expect(await metrics()).toContain(counted);
});

test("a port that is taken is named, and the store is let go", async () => {
  const port = Number(new URL((await serve()).url).port);
  const store = await anyStore();
  await expect(serve({ store, port })).rejects.toMatchObject({ code: "cannot-listen" });
  expect((await (await serve({ store })).get("/healthz")).status).toBe(200);
});

test("it describes itself to OpenAPI tools and to Prometheus", async () => {
  const api = await serve();
  const { body, text } = await api.get("/openapi.json");
  const ofPanel = [
    ...["/jobs", "/jobs/{id}", "/jobs/{id}/retry", "/jobs/{id}/run", "/panel", "/verdicts"],
    ...[
      "/alarms",
      "/reviews",
      "/reviews/run",
      "/reviews/take",
      "/reviews/{id}",
      "/reviews/{id}/answer",
    ],
  ].flatMap((path) => [`/v1${path}`, `/v1/panels/{name}${path}`]);
  const forOpenAi = ["/v1/chat/completions", "/v1/models", "/v1/models/{model}"];
  expect(Object.keys(body.paths).sort()).toEqual(
    ["/healthz", "/metrics", "/v1/overview", "/v1/panels", ...ofPanel, ...forOpenAi].sort(),
  );
  const ids = text.match(/"operationId":"\w+"/g);
  expect(new Set(ids).size).toBe(ids.length);
  const referred = [...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
  expect(new Set(referred)).toEqual(new Set(Object.keys(body.components.schemas)));
  expect(referred).toContain("Verdict");

  await api.get(`/v1/reviews/${(await api.ask("broken")).reviewId}`);
  await api.get("/made-up");
  const metrics = (await api.get("/metrics")).text;
  expect(metrics).toContain(
    'credalgraph_verdicts_total{status="unavailable",reason="no-quorum"} 1',
  );
  expect(metrics).toContain('credalgraph_reports_total{member="bo",status="failed"} 1');
  expect(metrics).toContain('_count{method="GET",route="/v1/reviews/:id",status="200"} 1');
  expect(metrics).toContain("credalgraph_reviews_waiting 1");
  expect(metrics).not.toContain("made-up");
});

test("the OpenAPI document says what each body is", async () => {
  const { paths } = (await (await serve()).get("/openapi.json")).body;
  const described = ["verdicts", "jobs", "reviews/{id}"].map(
    (path) => paths[`/v1/${path}`].post.requestBody.description,
  );
  expect(described).toEqual(["The panel's input.", "The questions.", "The right answer."]);
});
