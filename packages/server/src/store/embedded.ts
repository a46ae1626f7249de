import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { setImmediate as otherWork } from "node:timers/promises";
import { promisify } from "node:util";
import { setFlagsFromString } from "node:v8";
import { fileError } from "@credalgraph/runs/internal";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import type { Log } from "../log.ts";
import { type Database, failInStore, type Session, sessionOf } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";
import { raw } from "./sql.ts";
import { SyncedFiles, syncPath, syncTree } from "./synced-files.ts";

const TIDY_MS = 60_000;

const V8_FLAGS = [
  // Optimising PostgreSQL's WebAssembly takes 500 MB, to save a few milliseconds a row.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
  // On a large machine the heap would otherwise grow fourfold between collections.
  "--heap-growing-percent=30",
];

const SETTINGS = [
  // The system caches the files anyway.
  "shared_buffers=16MB",
  // A smaller sample, since nothing else runs while a table is analysed.
  "default_statistics_target=10",
  // PGlite's `fdatasync` does nothing.
  "wal_sync_method=fsync",
];

/** PostgreSQL inside this process, with its files in `folder`. */
export async function openEmbedded(folder: string, log: Log): Promise<Database> {
  // With the dot, a file in the way is reported as not being a folder.
  const unlock = await mkdir(`${folder}/.`, { recursive: true, mode: 0o700 })
    .then(() => lockFolder(folder))
    .catch((error) => Promise.reject(fileError("write", folder, error)));
  const pglite = await openCluster(resolve(folder, "pglite"), log).catch(async (error) => {
    await unlock();
    return failInStore(error);
  });
  const session = sessionOn(pglite);
  const tidying = setInterval(() => {
    tidy(session).catch((error) => pglite.ready && log("Could not tidy the database", error));
  }, TIDY_MS);

  return {
    ...session,
    transaction: (work) =>
      pglite.transaction((transaction) => work(sessionOn(transaction))).catch(failInStore),
    async close() {
      clearInterval(tidying);
      await pglite.close();
      await unlock();
    },
  };
}

/** PGlite has no background processes to reclaim dead rows and old log files. */
async function tidy(session: Session): Promise<void> {
  const tables = await session.query<{ name: string }>`
    select oid::regclass::text as name from pg_class where relkind = 'r'`;
  // A table at a time, so that requests get their turn.
  for (const { name } of tables) await session.query`vacuum analyze ${raw(name)}`;
  await session.query`checkpoint`;
}

/** PGlite never waits for I/O, so a run of queries would keep requests and signals from their turn. */
function sessionOn(connection: PGlite | Transaction): Session {
  return sessionOf(async (text, values) => {
    await otherWork();
    return values.length > 0
      ? connection.query(text, values)
      : (await connection.exec(text)).at(-1)!;
  });
}

async function openCluster(path: string, log: Log): Promise<PGlite> {
  if (!existsSync(join(path, "PG_VERSION"))) await makeCluster(path);
  setFlagsFromString(V8_FLAGS.join(" "));
  // `-F` turns syncing off.
  const usual = PGlite.defaultStartParams.filter((each) => each !== "-F");
  return PGlite.create({
    fs: new SyncedFiles(path),
    startParams: [...usual, ...SETTINGS.flatMap((each) => ["-c", each])],
    onStderr(line) {
      // After the time and the process id, since a line may also quote a caller's text.
      const cause = /^[^:]*(?::\d\d){2}\S* \S+ \[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
      if (cause === undefined) return true;
      // PostgreSQL ends here, and recovers at its next start. PGlite catches that end and loops for
      // ever without yielding, so neither a throw nor a later exit would be reached.
      log(`The database in ${path} stopped`, `${cause}. Fix that, and start the server again.`);
      process.exit(1);
    },
  });
}

/**
 * A new cluster is made aside, because one whose making was cut short can never be opened. Another
 * process makes it, and so gives back the 500 MB which that takes.
 */
async function makeCluster(path: string): Promise<void> {
  const drafts = `${path}.new`;
  await rm(drafts, { recursive: true, force: true });
  await mkdir(drafts);
  const draft = await mkdtemp(join(drafts, "draft-"));
  const script = `require(process.argv[1]).PGlite.create(process.argv[2]).then(
    (made) => made.close(),
    (error) => { console.error(error.message ?? error); process.exit(1); })`;
  const library = createRequire(import.meta.url).resolve("@electric-sql/pglite");
  try {
    await promisify(execFile)(process.execPath, [...V8_FLAGS, "-e", script, library, draft]).catch(
      ({ stderr, signal }) => {
        throw new Error(`it could not be made in ${path} (${signal ?? stderr.trim()})`);
      },
    );
    syncTree(draft);
    await rename(draft, path);
    syncPath(dirname(path));
  } finally {
    await rm(drafts, { recursive: true, force: true });
  }
}
