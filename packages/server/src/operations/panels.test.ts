import { describe, expect, onTestFinished, test } from "vitest";
import { clientOf, failure } from "../../test/client.ts";
import panel from "../../test/panel.ts";
import { hasPostgres } from "../../test/postgres.ts";
import { PROFILE, postgresStore, STORES, serve } from "../../test/serve.ts";
import { startWorker } from "../index.ts";

const triage = { ...panel, candidates: ["bug", "billing"], profile: PROFILE, audit: 1 };

describe.for(STORES)("panels on $name", ({ fresh }) => {
  test("have their own verdicts, keys, jobs, reviews, audits and metrics", async () => {
    const usual = await serve({ store: await fresh(), panels: { triage } });
    const named = clientOf(usual.url, {}, "triage");
    const key = { "idempotency-key": "order-7" };
    const ask = async (api) => (await api.post("/v1/verdicts", { question: "sure" }, key)).body;
    expect(await ask(usual)).toMatchObject({ answer: "yes", reviewId: null });
    expect(await ask(clientOf(usual.url, {}, "default"))).toEqual(await ask(usual));
    const { answer, reviewId } = await ask(named);
    expect(answer).toBe("bug");

    const path = `/v1/reviews/${reviewId}`;
    expect(await usual.put(path, { answer: "billing" })).toMatchObject(failure(404, "not-found"));
    expect((await named.put(path, { answer: "billing" })).body.panel).toBe("triage");
    const audits = await Promise.all([usual, named].map((api) => api.get("/v1/reviews")));
    expect(audits.map(({ body }) => body.audit)).toMatchObject([
      { share: 0, labelled: 0, leftOut: 0, certificate: null },
      { share: 1, wrong: 1, certificate: PROFILE.certificate },
    ]);
    expect(await usual.rows("/v1/reviews/run")).toEqual([]);

    const questions = [{ question: "sure" }];
    await usual.post("/v1/jobs", { questions }, key);
    const { body, headers } = await named.post("/v1/jobs", { questions }, key);
    expect(headers.get("location")).toBe(`/v1/panels/triage/jobs/${body.id}`);
    await named.finished(body.id);
    expect(await named.rows(`/v1/jobs/${body.id}/run`)).toMatchObject([
      { name: "triage", verdict: { answer } },
    ]);
    expect((await usual.send("DELETE", `/v1/jobs/${body.id}`)).status).toBe(404);

    const { text } = await usual.get("/metrics");
    expect(text).toContain('verdicts_total{panel="triage",status="accept",reason="confident"} 2');
    expect(text).toContain('reviews_waiting{panel="triage"} 1');
    expect(text).toContain("credalgraph_reviews_waiting 0");
    const { panels } = (await usual.get("/v1/panels")).body;
    expect(panels).toEqual([
      (await usual.get("/v1/panel")).body,
      (await named.get("/v1/panel")).body,
    ]);
    expect(await clientOf(usual.url, {}, "__proto__").get("/v1/panel")).toMatchObject(
      failure(404, "not-found", /one of "default", "triage"/),
    );
  });
});

test.skipIf(!hasPostgres)(
  "a worker takes only the questions of the panels that it has",
  async () => {
    const store = await postgresStore();
    const usual = await serve({ store, concurrency: 0, panels: { triage } });
    const named = clientOf(usual.url, {}, "triage");
    const waiting = await usual.submit([{ question: "sure" }]);
    const id = await named.submit([{ question: "sure" }]);
    const options = { store, audit: 0, concurrency: 1, log() {} };
    onTestFinished((await startWorker({ ...options, panels: { triage } })).close);
    expect(await named.finished(id)).toMatchObject({ accept: 1 });
    expect(await usual.job(waiting)).toMatchObject({ status: "running", done: 0 });
  },
);
