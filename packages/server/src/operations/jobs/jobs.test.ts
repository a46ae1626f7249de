import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fakeMember } from "@credalgraph/agents/testing";
import { readRun } from "@credalgraph/runs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { eventually, failure, numbered } from "../../../test/client.ts";
import panel from "../../../test/panel.ts";
import { hasPostgres, sql } from "../../../test/postgres.ts";
import {
  AWKWARD,
  embeddedStore,
  flakyPanel,
  freshFolder,
  postgresStore,
  STORES,
  serve,
  watchedPanel,
} from "../../../test/serve.ts";
import { startWorker } from "../../index.ts";

describe.for(STORES)("a job on $name", ({ fresh }) => {
  test("gives a run with each row in order, as it was sent", async () => {
    const api = await serve({ store: await fresh(), concurrency: 8 });
    const questions = [
      { id: AWKWARD, question: `split ${AWKWARD}`, candidates: [AWKWARD, "no"], answer: AWKWARD },
      { id: 7, question: "vague", answer: " YES", baseline: "no", instructions: "Be strict." },
      { question: "broken" },
      ...numbered(220, () => "sure"),
    ];
    const id = await api.submit(questions);
    const counts = { total: 223, done: 223, accept: 220, abstain: 1, clarify: 1, unavailable: 1 };
    expect(await api.finished(id)).toEqual({ id, status: "done", ...counts });

    const path = join(freshFolder(), "run.jsonl");
    writeFileSync(path, (await api.get(`/v1/jobs/${id}/run`)).text);
    const rows = await Array.fromAsync(readRun(path));
    expect(rows.map((row) => row.id)).toEqual([
      AWKWARD,
      "7",
      "3",
      ...questions.slice(3).map((q) => q.id),
    ]);
    expect(rows[0]).toMatchObject(questions[0]!);
    expect(rows[1]).toMatchObject({
      answer: "yes",
      baseline: "no",
      panel: { instructions: "Be strict." },
    });

    const [{ reviewId }] = await api.rows(`/v1/jobs/${id}/run`);
    expect((await api.get(`/v1/reviews/${reviewId}`)).body.job).toEqual({
      id,
      questionId: AWKWARD,
    });
    expect((await api.send("DELETE", `/v1/jobs/${id}`)).body.status).toBe("done");
    expect(api.logged).toEqual([]);
  });

  test("can be cancelled, which keeps its verdicts and stops its members", async () => {
    const { calls, panel } = watchedPanel();
    const api = await serve({ store: await fresh(), panel, concurrency: 1 });
    const id = await api.submit(numbered(50, (n) => (n < 3 ? "sure" : "wait 50000")));
    await eventually(() => expect(calls).toHaveLength(4));

    const { body } = await api.send("DELETE", `/v1/jobs/${id}`);
    expect(body).toMatchObject({ status: "cancelled", total: 50, done: 3 });
    await api.finished(await api.submit([{ question: "sure" }]));
    expect(calls.map(({ aborted }) => aborted)).toEqual([false, false, false, true, false]);
    expect((await api.send("DELETE", `/v1/jobs/${id}`)).body).toEqual(body);
    expect(await api.rows(`/v1/jobs/${id}/run`)).toHaveLength(3);
  });

  test("asks its unavailable rows again, of the missing members only", async () => {
    const { outage, calls, panel } = flakyPanel();
    const api = await serve({ store: await fresh(), panel, audit: 0.5 });
    const random = vi.spyOn(Math, "random").mockReturnValue(0.9);
    const id = await api.submit(numbered(12, (n) => (n === 1 ? "split" : "sure")));
    expect(await api.finished(id)).toMatchObject({ unavailable: 12 });
    const before = await api.rows(`/v1/jobs/${id}/run`);
    await api.post(`/v1/reviews/${before[0].reviewId}`, { answer: "no" });

    outage.isOn = false;
    random.mockReturnValue(0.1);
    expect((await api.post(`/v1/jobs/${id}/retry`, undefined)).status).toBe(200);
    expect(await api.finished(id)).toMatchObject({ accept: 10, abstain: 1, unavailable: 1 });
    expect(calls()).toEqual([12, 23]);
    const after = await api.rows(`/v1/jobs/${id}/run`);
    expect(after[0]).toEqual(before[0]);
    // None is drawn for the audit a second time.
    expect((await api.get("/v1/reviews")).body.reviews).toMatchObject([{ id: before[1].reviewId }]);
    expect((await api.post(`/v1/jobs/${id}/retry`, undefined)).body.status).toBe("done");
  });

  test("is stored once for an Idempotency-Key", async () => {
    const api = await serve({ store: await fresh() });
    const send = (question: string) =>
      api.post("/v1/jobs", { questions: [{ question }] }, { "idempotency-key": "night-1" });
    const [first, second] = await Promise.all([send("sure"), send("sure")]);
    expect(second.body).toEqual({ id: first.body.id });
    expect(await send("split")).toMatchObject(failure(422, "idempotency-key-reused"));
    expect((await api.finished(first.body.id)).done).toBe(1);
  });
});

test("one faulty question refuses the whole job, and is named", async () => {
  const { calls, panel } = watchedPanel();
  const api = await serve({ panel });
  for (const [faulty, code, message] of [
    [{ id: "a", question: "?" }, "invalid-input", /Question 2, id "a": The id is taken/],
    [{ question: " " }, "invalid-question", /Question 2/],
    [{ question: "?", candidates: ["x", "x"] }, "invalid-candidates", /Question 2/],
    [{ question: "?", answer: "maybe" }, "invalid-answer", /Use one of "yes", "no"/],
    [{ question: 5 }, "invalid-input", /questions\.1\.question/],
  ] as const) {
    const response = await api.post("/v1/jobs", {
      questions: [{ id: "a", question: "?" }, faulty],
    });
    expect(response).toMatchObject(failure(400, code, message));
  }
  expect(await api.post("/v1/jobs", { questions: [] })).toMatchObject(
    failure(400, "invalid-input"),
  );
  expect((await api.get("/metrics")).text).toContain("credalgraph_questions_pending 0");
  expect(calls).toEqual([]);
});

test("the embedded store lets requests through while instant members work", async () => {
  const members = { a: fakeMember([0.9, 0.1]), b: fakeMember([0.8, 0.2]) };
  const api = await serve({ store: await embeddedStore(), panel: { ...panel, members } });
  const id = await api.submit(numbered(1500, () => "?"));
  await api.reached(id, 1);
  expect(await api.job(id)).toMatchObject({ status: "running", total: 1500 });
});

test("a small job does not wait for a large one", async () => {
  const api = await serve({ concurrency: 1 });
  const large = await api.submit(numbered(200, () => "wait 200"));
  await api.finished(await api.submit(numbered(2, () => "sure")));
  expect((await api.job(large)).status).toBe("running");
});

test("an older job advances beside a newer one", async () => {
  const order: string[] = [];
  const newer = Promise.withResolvers();
  const ada = async ({ question }) => {
    if (order.push(question) > 30) await newer.promise;
    return { yes: 1 };
  };
  const members = { ada, bo: fakeMember([1, 0]) };
  const api = await serve({ concurrency: 2, panel: { ...panel, members } });
  await api.reached(await api.submit(numbered(80, () => "older")), 30);
  await api.submit(numbered(80, () => "newer"));
  newer.resolve(0);
  await eventually(() => expect(order.length).toBeGreaterThan(70));
  const older = order.slice(32, 62).filter((question) => question === "older").length;
  expect(Math.abs(older - 15)).toBeLessThan(7);
});

test("cancelling a second asking keeps the first verdicts", async () => {
  const bo = vi.fn(() => new Promise(() => {})).mockRejectedValueOnce(new Error("down"));
  const api = await serve({ panel: { ...panel, members: { ...panel.members, bo } } });
  const done = await api.finished(await api.submit([{ question: "sure" }]));
  const path = `/v1/jobs/${done.id}`;
  const rows = await api.rows(`${path}/run`);
  expect((await api.post(`${path}/retry`, {})).body).toMatchObject({ status: "running", done: 0 });
  expect(await api.post(`${path}/retry`, {})).toMatchObject(failure(409, "job-running"));
  expect((await api.send("DELETE", path)).body).toEqual(done);
  expect(await api.rows(`${path}/run`)).toEqual(rows);
});

test.skipIf(!hasPostgres)(
  "a job that was stored in part asks nothing, until a repeat stores the rest",
  async () => {
    const store = await postgresStore();
    const { calls, panel } = watchedPanel();
    const api = await serve({ store, panel, concurrency: 0 });
    const send = () =>
      api.post("/v1/jobs", { questions: numbered(600, () => "sure") }, { "idempotency-key": "k" });
    await sql(
      store.url,
      "alter table credalgraph.questions add constraint cut check (position < 550)",
    );
    expect(await send()).toMatchObject(failure(503, "store-unavailable"));
    await sql(store.url, "alter table credalgraph.questions drop constraint cut");
    await (await serve({ store, panel })).close();
    expect(calls).toEqual([]);
    expect((await api.get("/metrics")).text).toContain("questions_pending 0");

    expect((await send()).status).toBe(200);
    expect((await api.get("/metrics")).text).toContain("questions_pending 600");
  },
);

test.skipIf(!hasPostgres)("a row of a large job reads few others", async () => {
  const store = await postgresStore();
  const { calls, panel } = watchedPanel();
  const api = await serve({ store, panel });
  await api.submit(numbered(10_000, () => "sure"));
  await eventually(() => expect(calls.length).toBeGreaterThan(100));
  await api.close();
  // A connection reports what it read as it ends.
  const open = "select from pg_stat_activity where datname = current_database()";
  await eventually(async () => expect(await sql(store.url, open)).toHaveLength(1));
  const [{ read }] = await sql(
    store.url,
    `select sum(seq_tup_read + idx_tup_fetch)::int as read from pg_stat_user_tables
     where relname = 'questions'`,
  );
  expect(read).toBeLessThan(2 * 10_000 + 20 * calls.length);
});

describe.skipIf(!hasPostgres)("a worker", () => {
  async function jobFor(workersPanel: object, meddle = async (_url: string) => {}) {
    const store = await postgresStore();
    const api = await serve({ store, concurrency: 0 });
    const id = await api.submit([{ question: "sure" }]);
    await meddle(store.url);
    const logged: string[] = [];
    const log = (line: string) => logged.push(line);
    const worker = await startWorker({ panel: workersPanel, store, audit: 0, concurrency: 1, log });
    onTestFinished(worker.close);
    await api.finished(id);
    const [{ verdict }] = await api.rows(`/v1/jobs/${id}/run`);
    return { verdict, logged };
  }

  test("with another panel warns, and records a question that it cannot ask", async () => {
    const { verdict, logged } = await jobFor({ members: panel.members, seed: 1 });
    expect(verdict.status).toBe("unavailable");
    expect(verdict.members[0].error.code).toBe("invalid-candidates");
    expect(logged).toEqual([expect.stringContaining("This panel differs")]);
  });

  test("gives up on a question that has been cut short ten times", async () => {
    const { verdict } = await jobFor(panel, (url) =>
      sql(url, "update credalgraph.questions set attempts = 10"),
    );
    expect(verdict.members[0].error.code).toBe("gave-up");
  });
});
