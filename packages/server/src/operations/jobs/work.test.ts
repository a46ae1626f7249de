import { expect, test, vi } from "vitest";
import { eventually, failure } from "../../../test/client.ts";
import { embeddedStore, serve } from "../../../test/serve.ts";
import { findPanel, openService } from "../service.ts";
import { createJob } from "./jobs.ts";
import { work } from "./work.ts";

test("a worker that takes over pays for no report twice", async () => {
  const ada = vi.fn(() => ({ yes: 1 }));
  const bo = vi.fn(() => ({ yes: 1 })).mockImplementationOnce(() => new Promise(() => {}));
  const options = {
    panel: { members: { ada, bo }, candidates: ["yes", "no"] },
    store: await embeddedStore(),
  };
  const first = await openService({ ...options, audit: 0, log() {} });
  void work(findPanel(first), 1);
  const id = await createJob(findPanel(first), { questions: [{ question: "Is it so?" }] });
  const kept = () =>
    first.database.query`select id from credalgraph.questions where progress is not null`;
  await eventually(async () => expect(await kept()).toHaveLength(1));
  // As when a worker is killed, the lease runs out.
  first.closing.abort();
  await first.database.query`update credalgraph.questions set lease = null, leased_until = now()`;
  await first.close();

  expect(await (await serve(options)).finished(id)).toMatchObject({ accept: 1 });
  expect([ada, bo].map(({ mock }) => mock.calls.length)).toEqual([1, 2]);
});

test("under possibility, a job takes the label None of these, and no stray one", async () => {
  const member = () => ({ yes: 1, no: 0, "None of these": 0 });
  const api = await serve({
    panel: { members: { member }, candidates: ["yes", "no"], method: "possibility" },
  });
  const labelled = (answer) => api.post("/v1/jobs", { questions: [{ question: "?", answer }] });
  expect((await labelled("none of these")).status).toBe(200);
  expect(await labelled("maybe")).toMatchObject(failure(400, "invalid-answer"));
});
