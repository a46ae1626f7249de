import { execFile, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import {
  type Client,
  clientOf,
  eventually,
  failure,
  numbered,
} from "../../../../../packages/server/test/client.ts";
import { canUse } from "../../../../../packages/server/test/needs.ts";
import { hasPostgres, privateCluster } from "../../../../../packages/server/test/postgres.ts";
import { embeddedStore, PROFILE } from "../../../../../packages/server/test/serve.ts";
import { cli, scratch, spawnCli } from "../../../test/cli.ts";
import { loadPanels } from "../worker/panels.ts";

const inRepository = (path: string) =>
  fileURLToPath(new URL(`../../../../../${path}`, import.meta.url));
const CONFIG = ["--config", inRepository("packages/server/test/panel.ts")];
const SERVE = ["serve", "--port", "0"];
const LONG = { timeout: 300_000 };

function launch(args: string[], DATABASE_URL = "") {
  const config = args.includes("--config") ? [] : CONFIG;
  return spawnCli([...args, ...config], { env: { DATABASE_URL, CREDALGRAPH_API_KEY: "" } });
}

/** A real process, once it says that it is ready. */
async function start(args: string[], databaseUrl = "") {
  const { child, outcome } = launch(args, databaseUrl);
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      const ready = /Listening on (\S+)|Working on/.exec(text);
      if (ready) resolve(ready[1]!);
    });
    void outcome.then(({ stderr }) => reject(new Error(stderr)));
  });
  const end = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return outcome;
  };
  return { ...clientOf(url), child, end, outcome };
}

/** Keeps the questions that hold its `words` in flight until it is released. */
function hold() {
  const path = scratch()("release");
  return {
    words: `until ${path}`,
    reached: (count: number) =>
      eventually(() => expect(readFileSync(`${path}.asked`).length).toBe(count)),
    release: () => writeFileSync(path, ""),
  };
}

/** Every tenth waits for review, and the last tenth is held, so the job cannot end too soon. */
const questions = (count: number, { words }) =>
  numbered(count, (n) => `${n % 10 ? "sure" : "split"} ${n < 0.9 * count ? "wait 20" : words}`);

async function expectEachOnce(api: Client, id: string, asked: unknown[]) {
  const count = asked.length;
  const counts = { total: count, done: count, accept: 0.9 * count, abstain: 0.1 * count };
  expect(await api.finished(id)).toMatchObject(counts);
  const rows = await api.rows(`/v1/jobs/${id}/run`);
  expect(rows.map(({ id, question }) => ({ id, question }))).toEqual(asked);
}

test.skipIf(!hasPostgres)(
  "2,000 questions finish exactly once although a worker is killed and the database restarts",
  LONG,
  async () => {
    const cluster = await privateCluster();
    const [api, doomed, survivor] = await Promise.all([
      start([...SERVE, "--no-worker"], cluster.url),
      start(["worker"], cluster.url),
      start(["worker"], cluster.url),
    ]);
    const held = hold();
    const id = await api.submit(questions(2000, held));
    await api.reached(id, 300);
    await doomed.end("SIGKILL");
    await api.reached(id, 600);

    await cluster.crash();
    const askedMeanwhile = api.ask("vague");
    expect(await api.get(`/v1/jobs/${id}`)).toMatchObject(failure(503, "store-unavailable"));
    expect((await api.get("/healthz")).status).toBe(503);
    expect((await api.get("/metrics")).status).toBe(200);
    await cluster.start();
    held.release();

    await expectEachOnce(api, id, questions(2000, held));
    expect((await askedMeanwhile).reviewId).toEqual(expect.any(String));
    expect((await api.get("/v1/reviews")).body.waiting).toBe(201);
    for (const each of [api, survivor]) expect((await each.end("SIGTERM")).code).toBe(0);
  },
);

test(
  "the embedded store is held by one server, and recovers when that is killed",
  LONG,
  async () => {
    const args = [...SERVE, "--data", (await embeddedStore()).folder, "--concurrency", "16"];
    const first = await start(args);
    const held = hold();
    const id = await first.submit(questions(600, held));
    await first.reached(id, 100);

    // Suspended, it sends no heartbeat, and yet it may write again.
    first.child.kill("SIGSTOP");
    const refused = await launch(args).outcome;
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("[folder-in-use]") });
    first.child.kill("SIGCONT");
    await first.reached(id, 200);
    const before = await first.job(id);
    await first.end("SIGKILL");
    expect(before.status).toBe("running");

    held.release();
    const second = await start(args);
    expect((await second.job(id)).done).toBeGreaterThanOrEqual(before.done);
    await expectEachOnce(second, id, questions(600, held));

    expect((await second.get("/v1/reviews")).body.waiting).toBe(60);
  },
);

const hasPython = canUse("python3", undefined, !spawnSync("python3", ["--version"]).error);

test.skipIf(!hasPython)("it makes its own store, and serves the Python client", LONG, async () => {
  const api = await start([...SERVE, "--data", scratch()("data")]);
  const env = { ...process.env, CREDALGRAPH_URL: api.url, no_proxy: "*" };
  const python = await promisify(execFile)("python3", [inRepository("examples/client.py")], {
    env,
  });
  expect(python.stdout.trim()).toBe("refund");
});

test("on SIGTERM it finishes the work in flight, and starts no more", LONG, async () => {
  const args = [...SERVE, "--data", (await embeddedStore()).folder, "--concurrency", "2"];
  const api = await start(args);
  const [first, never] = [hold(), hold()];
  const id = await api.submit(numbered(4, (n) => (n < 2 ? first : never).words));
  const inFlight = api.ask(`split ${first.words}`);
  await first.reached(3);
  const ended = api.end("SIGTERM");
  await eventually(() => expect(api.get("/healthz")).rejects.toThrow());
  first.release();
  const { reviewId } = await inFlight;
  expect((await ended).code).toBe(0);

  const next = await start(args);
  expect(await next.job(id)).toMatchObject({ status: "running", done: 2 });
  expect((await next.get(`/v1/reviews/${reviewId}`)).status).toBe(200);
});

test(
  "where the disk fills under the embedded store's log, it exits with the cause",
  LONG,
  async () => {
    const file = scratch();
    writeFileSync(
      file("full.mjs"),
      `import fs from "node:fs";
     export { default } from ${JSON.stringify(CONFIG[1])};
     const { writeSync } = fs;
     fs.writeSync = (fd, ...rest) => {
       if (fd <= 2 || !fs.existsSync(${JSON.stringify(file("full"))})) return writeSync(fd, ...rest);
       throw Object.assign(new Error("full"), { code: "ENOSPC" });
     };`,
    );
    const args = [...SERVE, "--data", (await embeddedStore()).folder];
    const api = await start([...args, "--config", file("full.mjs")]);
    const { reviewId } = await api.ask("split");
    writeFileSync(file("full"), "");
    void api.ask("vague").catch(() => {});
    expect(await api.outcome).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/The database in .* stopped: .*No space left on device/),
    });
    expect((await (await start(args)).get(`/v1/reviews/${reviewId}`)).status).toBe(200);
  },
);

test("a config names further panels, in place or in files of their own", async () => {
  const file = scratch();
  writeFileSync(file("profile.json"), JSON.stringify(PROFILE));
  const triage = { config: CONFIG[1], candidates: ["a", "b"], profile: "profile.json", audit: 1 };
  writeFileSync(file("server.json"), JSON.stringify({ panels: { triage } }));
  const { panel, panels } = await loadPanels({ config: file("server.json") });
  expect(panel).toBeUndefined();
  expect(panels.triage).toMatchObject({ candidates: ["a", "b"], profile: PROFILE, audit: 1 });
  expect(Object.keys(panels.triage.members)).toEqual(["ada", "bo"]);
  const flagged = await loadPanels({ config: file("server.json"), member: ["openai:a"] });
  expect(flagged.panel).toEqual({ members: { a: "openai:a" } });
});

test.for([
  [{ panels: [] }, "give `panels` as an object"],
  [{ panels: { a: "a.json" } }, 'Panel "a": Give the options'],
  [{ panels: { a: { config: CONFIG[1], audit: 5 } } }, 'Panel "a": Give `audit`'],
  [{ panels: { a: { config: CONFIG[1], quorom: 1 } } }, 'Panel "a": Panel options: unknown key'],
  [{ panels: { "a/b": { config: CONFIG[1] } } }, 'Panel "a/b": Name it with'],
  [{ panels: { default: { config: CONFIG[1] } } }, "Choose another"],
  [{ quorum: 1, panels: { a: { config: CONFIG[1] } } }, 'no default panel to take "quorum"'],
])("the config %j is refused", async ([config, said]) => {
  vi.stubEnv("DATABASE_URL", "");
  const file = scratch();
  writeFileSync(file("server.json"), JSON.stringify(config));
  const outcome = await cli(...SERVE, "--data", file("data"), "--config", file("server.json"));
  expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining(said) });
});

test.for([
  [["worker"], "missing-database"],
  [[...SERVE, "--no-worker"], "missing-database"],
  [[...SERVE, "--host", "0.0.0.0"], "missing-server-key"],
  [["serve", "--port", "70000"], "from 0 to 65535"],
  [[...SERVE, "--audit", "5"], "from 0 to 1"],
])("%j is refused", async ([args, said]) => {
  vi.stubEnv("DATABASE_URL", "");
  vi.stubEnv("CREDALGRAPH_API_KEY", "");
  expect(await cli(...args, ...CONFIG)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(said),
  });
});
