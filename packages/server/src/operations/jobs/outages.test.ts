import { expect, test, vi } from "vitest";
import { eventually } from "../../../test/client.ts";
import { embeddedStore, serve } from "../../../test/serve.ts";

const failing = (status) => Object.assign(new Error(`status ${status}`), { status });
const questions = (...texts) => ({ questions: texts.map((question) => ({ question })) });

/** A panel whose second member throws whatever `fault` gives for a question. */
function panelWith(fault) {
  const ada = vi.fn(() => ({ yes: 1 }));
  const bo = ({ question }) => {
    const error = fault(question);
    if (error) throw error;
    return { yes: 1 };
  };
  return { ada, panel: { members: { ada, bo }, candidates: ["yes", "no"], maxAttempts: 1 } };
}

test.for([
  [402, "quota-exhausted"],
  [503, "provider-error"],
])("a job waits out status %i, from its first row on", async ([status, code]) => {
  let isDown = true;
  const { ada, panel } = panelWith(() => isDown && failing(status));
  const api = await serve({ panel, concurrency: 2 });
  const { id } = (await api.post("/v1/jobs", questions(..."abcdefghij"))).body;

  const waiting = { status: "running", done: 0, waitingFor: [{ member: "bo", code }] };
  await eventually(async () =>
    expect((await api.get(`/v1/jobs/${id}`)).body).toMatchObject(waiting),
  );
  await eventually(() => expect(api.logged.join()).toMatch(/Jobs are waiting for "bo": .*status/));
  expect(ada.mock.calls.length).toBeLessThanOrEqual(2);

  isDown = false;
  const job = await api.finished(id);
  expect(job).toMatchObject({ status: "done", accept: 10, unavailable: 0 });
  expect(job).not.toHaveProperty("waitingFor");
  expect(ada).toHaveBeenCalledTimes(10);
  expect((await api.get("/v1/reviews")).body.waiting).toBe(0);
});

test.for([400, 500])("status %i on one question alone is final", async (status) => {
  const { ada, panel } = panelWith((question) => question === "odd" && failing(status));
  const api = await serve({ panel });
  const { id } = (await api.post("/v1/jobs", questions("a", "b", "odd"))).body;
  expect(await api.finished(id)).toMatchObject({ status: "done", accept: 2, unavailable: 1 });
  expect(ada).toHaveBeenCalledTimes(3);
});

test("a waiting job lets the server stop at once, and goes on after a restart", async () => {
  let isDown = true;
  const { ada, panel } = panelWith(() => isDown && failing(401));
  const options = { panel, store: await embeddedStore() };
  const first = await serve(options);
  const { id } = (await first.post("/v1/jobs", questions("a", "b"))).body;
  await eventually(async () =>
    expect((await first.get(`/v1/jobs/${id}`)).body).toHaveProperty("waitingFor"),
  );
  await first.close();
  expect(first.logged.join()).not.toMatch(/tried again/);

  isDown = false;
  expect(await (await serve(options)).finished(id)).toMatchObject({ accept: 2 });
  expect(ada).toHaveBeenCalledTimes(2);
});

test("a waiting job can be cancelled", async () => {
  const api = await serve({ panel: panelWith(() => failing(402)).panel });
  const { id } = (await api.post("/v1/jobs", questions("a"))).body;
  await eventually(async () =>
    expect((await api.get(`/v1/jobs/${id}`)).body).toHaveProperty("waitingFor"),
  );
  const { body } = await api.send("DELETE", `/v1/jobs/${id}`);
  expect(body).toMatchObject({ status: "cancelled", done: 0 });
  expect(body).not.toHaveProperty("waitingFor");
});
