import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs, { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KINDS, panelOptions } from "../../../../test/stored-kinds.ts";
import { failure } from "../../test/client.ts";
import { canUse } from "../../test/needs.ts";
import panel from "../../test/panel.ts";
import { hasPostgres, sql } from "../../test/postgres.ts";
import { AWKWARD, anyStore, freshFolder, postgresStore, STORES, serve } from "../../test/serve.ts";
import { openEmbedded } from "./embedded.ts";
import { lockFolder } from "./folder-lock.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { openPostgres } from "./postgres.ts";
import { sql as part, raw } from "./sql.ts";

const FORMAT_1 = new URL("fixtures/format-1.sql", import.meta.url);

function open(store: { url: string } | { folder: string }) {
  const log = () => {};
  return "url" in store ? openPostgres(store.url, log) : openEmbedded(store.folder, log);
}

async function execute(store: { url: string } | { folder: string }, text: string) {
  const database = await open(store);
  await database.query`${raw(text)}`.finally(() => database.close());
}

test("the embedded store has synced a commit when it acknowledges it", async () => {
  const database = await open({ folder: await freshFolder() });
  onTestFinished(() => database.close());
  await database.query`create table labels (answer text)`;
  const sync = vi.spyOn(fs, "fsyncSync");
  syncBuiltinESMExports();
  await database.query`select * from labels`;
  const afterReading = sync.mock.calls.length;
  await database.query`insert into labels values ('yes')`;
  const afterWriting = sync.mock.calls.length;
  sync.mockRestore();
  syncBuiltinESMExports();
  expect([afterReading, afterWriting]).toEqual([0, 1]);
});

describe.for(STORES)("$name", ({ fresh }) => {
  test.for([3, 4])(
    "opens a database of format %i, with a question of every kind",
    async (format) => {
      const store = await fresh();
      await execute(
        store,
        readFileSync(new URL(`fixtures/format-${format}.sql`, import.meta.url), "utf8"),
      );
      const api = await serve({ store, panel: panelOptions() });

      const { reviews, audit } = (await api.get("/v1/reviews?status=answered")).body;
      expect(reviews).toHaveLength(Object.keys(KINDS).length);
      expect(audit).toMatchObject({ waiting: 2, labelled: 7, accepted: 6, wrong: 2 });
      // A request is known by its JSON, whose keys must keep their order.
      for (const [key, { row, columns, ...forAll }] of Object.entries(KINDS)) {
        const { answer, ...own } = row;
        const input = { question: "Question 1", ...own, ...forAll };
        const { body } = await api.post("/v1/verdicts", input, { "Idempotency-Key": key });
        expect(reviews.map(({ id }) => id)).toContain(body.reviewId);
      }
    },
  );

  test("opens a database of format 1, and finishes its job", async () => {
    const store = await fresh();
    await execute(store, readFileSync(FORMAT_1, "utf8"));
    // Its settings have gained a field since, and it is still the same panel.
    const ada = { model: panel.members.ada, price: { input: 1, output: 2 } };
    const api = await serve({ store, panel: { ...panel, members: { ...panel.members, ada } } });

    const { reviews } = (await api.get("/v1/reviews")).body;
    expect(reviews[0]).toMatchObject({
      question: "split \0 \ud83d",
      verdict: { status: "abstain" },
    });
    const labels = await api.rows("/v1/reviews/run?panel=current");
    expect(labels).toMatchObject([{ id: reviews[0].id }, { question: "sure", answer: "no" }]);
    const at = "2026-12-25T12:03:45.329Z";
    expect((await api.get("/v1/reviews?status=answered&search=SURE")).body).toMatchObject({
      reviews: [{ panel: "default", answeredAt: at, history: [{ answer: "no", at }] }],
      audit: { waiting: 1, labelled: 1, redecided: 0, accepted: 1, wrong: 1 },
    });
    const corrected = await api.put(`/v1/reviews/${labels[1].id}`, { answer: "yes", revision: 1 });
    expect(corrected.body.history).toHaveLength(2);
    const { body } = await api.post(
      "/v1/verdicts",
      { question: reviews[0].question },
      { "idempotency-key": "kept" },
    );
    expect(body.reviewId).toBe(reviews[0].id);

    const job = await api.post(
      "/v1/jobs",
      { questions: [{ id: "a", question: "vague" }] },
      { "idempotency-key": "unfinished" },
    );
    expect(await api.finished(job.body.id)).toMatchObject({ total: 1, clarify: 1 });
    expect(readFileSync(FORMAT_1, "utf8")).toContain(job.body.id);
    expect(api.logged).toEqual([]);
  });

  test.for([2, 3])("finishes a job that a worker of format %i had taken", async (format) => {
    const store = await fresh();
    await execute(store, readFileSync(FORMAT_1, "utf8"));
    const database = await open(store);
    await migrate(database, MIGRATIONS.slice(0, format));
    const taken = await database.first`update credalgraph.questions
      set queued_as = gen_random_uuid() where due returning job_id`;
    await database.close();
    const api = await serve({ store });
    expect(await api.finished(taken.job_id)).toMatchObject({ total: 1, clarify: 1 });
  });

  test("sends values as parameters, also from a part, and reads any JSON back", async () => {
    const database = await open(await fresh());
    onTestFinished(() => database.close());
    const inner = part`${JSON.stringify([AWKWARD])}::text::json as list, ${undefined}::text as none`;
    const row = await database.first`select ${"'; --"}::text as text, ${inner}, ${raw("1")} as one`;
    expect(row).toEqual({ text: "'; --", list: [AWKWARD], none: null, one: 1 });
  });

  test("migrates all or nothing, and refuses a later format", async () => {
    const database = await open(await fresh());
    onTestFinished(() => database.close());
    await migrate(database);
    const later = [...MIGRATIONS, "create table credalgraph.later ()"];
    await expect(migrate(database, [...later, "select 1 / 0"])).rejects.toThrow(/by zero/);
    await migrate(database);
    await migrate(database, later);
    await expect(migrate(database)).rejects.toMatchObject({ code: "database-too-new" });
  });
});

test.skipIf(!hasPostgres)(
  "six servers that start at once migrate an empty database once",
  async () => {
    const store = await postgresStore();
    const servers = await Promise.all(Array.from({ length: 6 }, () => serve({ store })));
    expect(await sql(store.url, "select from credalgraph.formats")).toHaveLength(MIGRATIONS.length);
    await servers[5]!.finished(await servers[0]!.submit([{ question: "sure" }]));
    expect(servers.flatMap(({ logged }) => logged)).toEqual([]);
  },
);

test("old questions are deleted, but not recent ones or a running job", async () => {
  const store = await anyStore();
  const first = await serve({ store });
  const old = (await first.ask("split")).reviewId;
  const finished = (await first.finished(await first.submit([{ question: "split" }]))).id;
  await first.close();
  const second = await serve({ store, concurrency: 0 });
  const running = await second.submit([{ question: "sure" }]);
  const recent = (await second.ask("vague")).reviewId;
  await second.close();
  const longAgo = "now() - interval '31 days'";
  await execute(
    store,
    `update credalgraph.jobs set created_at = ${longAgo};
     update credalgraph.questions set created_at = ${longAgo}, decided_at = ${longAgo}
     where id <> '${recent}'`,
  );

  const api = await serve({ store, keepDays: 30 });
  expect(await api.get(`/v1/reviews/${old}`)).toMatchObject(failure(404, "not-found"));
  expect(await api.get(`/v1/jobs/${finished}`)).toMatchObject(failure(404, "not-found"));
  expect((await api.get("/v1/reviews")).body.reviews).toMatchObject([{ id: recent }]);
  expect((await api.finished(running)).done).toBe(1);
});

test("of several that want a folder at once, one gets it, however long its path", async () => {
  const folder = join(freshFolder(), "long-".repeat(40));
  mkdirSync(folder);
  const tries = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
  const refused = tries.filter(({ status }) => status === "rejected");
  expect(refused).toMatchObject([1, 2].map(() => ({ reason: { code: "folder-in-use" } })));
  await tries.find(({ status }) => status === "fulfilled").value();
  await (await lockFolder(folder))();
});

test("a store that cannot be used is named", async () => {
  const file = join(freshFolder(), "file");
  writeFileSync(file, "");
  for (const folder of [file, join(file, "below")]) {
    await expect(serve({ store: { folder } })).rejects.toMatchObject({ code: "invalid-file" });
  }
  await expect(serve({ store: { url: "mysql:hunter2" } })).rejects.toThrow(/^DATABASE_URL is not/);
});

/** A server on loopback that hands each connection to `serve`. Gives its port. */
async function listening(serve): Promise<number> {
  const server = createServer((socket) => serve(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

test.skipIf(!hasPostgres)(
  "a database that goes silent is reported, and then used again",
  async () => {
    const url = new URL((await postgresStore()).url);
    const target = { host: url.hostname, port: Number(url.port) };
    const callers = [];
    let isSilent = false;
    url.port = await listening((caller) => {
      const database = connect(target).on("error", () => {});
      caller.pipe(database).pipe(caller);
      callers.push(caller);
      if (isSilent) caller.cork();
    });
    const api = await serve({ store: { url: url.href }, concurrency: 0 });
    isSilent = true;
    for (const caller of callers) caller.cork();
    const [health, metrics] = await Promise.all([api.get("/healthz"), api.get("/metrics")]);
    expect(health).toMatchObject(failure(503, "store-unavailable"));
    expect(metrics.status).toBe(200);
    expect(api.logged).toContainEqual(expect.stringContaining("no answer in 3 s"));

    isSilent = false;
    for (const caller of callers) caller.uncork();
    expect((await api.get("/healthz")).status).toBe(200);
  },
);

const hasOpenSsl = canUse("openssl", undefined, !spawnSync("openssl", ["version"]).error);

test.skipIf(!hasOpenSsl)(
  "a self-signed certificate is named, with both ways to accept it",
  async () => {
    const pem = join(freshFolder(), "self.pem");
    const make = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=db";
    spawnSync("openssl", [...make.split(" "), "-keyout", `${pem}.key`, "-out", pem]);
    const identity = { isServer: true, cert: readFileSync(pem), key: readFileSync(`${pem}.key`) };
    const port = await listening((socket) =>
      socket.once("data", () =>
        socket.write("S", () => new TLSSocket(socket, identity).on("error", () => {})),
      ),
    );
    vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const url = `postgres://me@127.0.0.1:${port}/db?sslmode=require`;
    await expect(serve({ store: { url } })).rejects.toThrow(
      /self-signed.*sslrootcert=.*uselibpqcompat=true/,
    );
  },
);
