import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, inject, onTestFinished, vi } from "vitest";
import { type ServerOptions, startServer } from "../src/index.ts";
import { clientOf } from "./client.ts";
import panel from "./panel.ts";
import { freshDatabase, hasPostgres } from "./postgres.ts";

const scratch = mkdtempSync(join(tmpdir(), "credalgraph-server-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export function freshFolder(): string {
  return mkdtempSync(join(scratch, "folder-"));
}

export async function embeddedStore() {
  const folder = freshFolder();
  cpSync(inject("blankStore"), folder, { recursive: true });
  return { folder };
}

export async function postgresStore() {
  return { url: await freshDatabase() };
}

/** For `describe.for`: each kind of store, and a way to get an empty one. */
export const STORES = [
  { name: "the embedded store", fresh: embeddedStore },
  ...(hasPostgres ? [{ name: "PostgreSQL", fresh: postgresStore }] : []),
];

/** For tests that do not depend on the kind. PostgreSQL's opens sooner. */
export const anyStore = STORES.at(-1)!.fresh;

/** A server in this process, which closes with the test. */
export async function serve(options: Partial<ServerOptions> = {}) {
  const logged: string[] = [];
  const server = await startServer({
    ...{ panel, audit: 0, concurrency: 4, maxRequests: 512, page: scratch },
    ...{ host: "127.0.0.1", port: 0, allowedHosts: [], apiKey: undefined },
    store: options.store ?? (await anyStore()),
    log: (line) => logged.push(line),
    ...options,
  });
  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= server.close();
    return closed;
  };
  onTestFinished(close);
  return { ...clientOf(server.url), close, logged };
}

/** The test panel, and the signal of each call that its first member has had. */
export function watchedPanel() {
  const calls: AbortSignal[] = [];
  const ada = (asked) => {
    calls.push(asked.signal);
    return panel.members.ada(asked);
  };
  return { calls, panel: { ...panel, members: { ...panel.members, ada } } };
}

/** Text that PostgreSQL, its array syntax, SQL or JSON Lines could each mangle. */
export const AWKWARD = 'nul \0 half \ud83d \'); -- \\u0000 {"a",NULL} \n\u2028 😀';

export const PROFILE = {
  version: 1,
  members: ["ada", "bo"],
  fingerprint: null,
  pool: { floor: 0.01, refits: [{ weights: [0.5, 0.5] }, { weights: [0.9, 0.1] }] },
  gate: { maxMmi: 0.3, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
  certificate: { maxError: 0.05, confidence: 0.95 },
};

/** The test panel, whose second member fails while `outage.isOn`. Each member's calls are counted. */
export function flakyPanel() {
  const outage = { isOn: true };
  const ada = vi.fn(panel.members.ada);
  const bo = vi.fn((asked) => {
    if (outage.isOn) throw new Error("out of credit");
    return panel.members.bo(asked);
  });
  const calls = () => [ada, bo].map(({ mock }) => mock.calls.length);
  return { outage, calls, panel: { ...panel, members: { ada, bo } } };
}
