import { describe, expect, onTestFinished, test, vi } from "vitest";
import { eventually, failure, numbered } from "../../../test/client.ts";
import panel from "../../../test/panel.ts";
import { embeddedStore, STORES, serve } from "../../../test/serve.ts";
import { settle } from "../questions/decision.ts";
import { findPanel, openService } from "../service.ts";
import { createJob } from "./jobs.ts";
import { takeTurn } from "./turns.ts";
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

describe.for(STORES)("on $name", ({ fresh }) => {
  /** A job of four questions and no worker. A turn that is taken and left is a worker that died. */
  async function idleJob() {
    const options = { panel, store: await fresh(), audit: 0, log() {} };
    const service = await openService(options);
    onTestFinished(service.close);
    const own = findPanel(service);
    await createJob(own, { questions: numbered(4, () => "sure") });
    const endLeases = () =>
      own.database.query`update credalgraph.questions set leased_until = now()`;
    return { own, endLeases };
  }

  test("questions that were cut short five times are taken one at a time, beside others", async () => {
    const { own, endLeases } = await idleJob();
    for (let deaths = 0; deaths < 5; deaths++) {
      expect(await takeTurn(own, 3, [])).toHaveLength(3);
      await endLeases();
    }
    const held = await takeTurn(own, 4, []);
    expect(held.map(({ attempts }) => attempts).sort()).toEqual([1, 6]);
    expect(await takeTurn(own, 4, held)).toEqual([]);
    expect(await takeTurn(own, 4, [])).toMatchObject([{ attempts: 6 }]);
  });

  test("workers that race share no question, and a stalled one replaces no verdict", async () => {
    const { own, endLeases } = await idleJob();
    const turns = (await Promise.all([1, 2, 3].map(() => takeTurn(own, 2, [])))).flat();
    expect(turns.map(({ attempts }) => attempts)).toEqual([1, 1, 1, 1]);

    await endLeases();
    const [{ id }] = await takeTurn(own, 1, []);
    for (const question of ["split", "sure"])
      await settle(own, { id, request: { question } }, await own.panel.invoke({ question }));
    const decided = await own.database
      .query`select status from credalgraph.questions where not due`;
    expect(decided).toEqual([{ status: "abstain" }]);
  });
});
