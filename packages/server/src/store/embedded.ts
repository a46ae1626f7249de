import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setImmediate as otherWork } from "node:timers/promises";
import { fileError } from "@credalgraph/runs/internal";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { fromPglite } from "pg-boss";
import type { Log } from "../log.ts";
import type { Database, Session } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";

const TIDY_MS = 60_000;

/** PostgreSQL inside this process, with its files in `folder`. */
export async function openEmbedded(folder: string, log: Log): Promise<Database> {
  // With the dot, a file in the way is reported as not being a folder.
  const unlock = await mkdir(`${folder}/.`, { recursive: true, mode: 0o700 })
    .then(() => lockFolder(folder))
    .catch((error) => Promise.reject(fileError("write", folder, error)));
  const pglite = await openCluster(resolve(folder, "pglite")).catch(async (error) => {
    await unlock();
    throw error;
  });
  // PGlite has no background processes to reclaim dead rows and old log files.
  const tidying = setInterval(() => {
    pglite
      .exec("vacuum analyze")
      .then(() => pglite.exec("checkpoint"))
      .catch((error) => log("Could not tidy the database", error));
  }, TIDY_MS);

  return {
    backend: "pglite",
    ...sessionOf(pglite),
    transaction: (work) => pglite.transaction((transaction) => work(sessionOf(transaction))),
    async close() {
      clearInterval(tidying);
      await pglite.close();
      await unlock();
    },
  };
}

/** PGlite never waits for I/O, so a run of queries would keep requests and signals from their turn. */
function sessionOf(connection: PGlite | Transaction): Session {
  const { executeSql } = fromPglite(connection);
  return { executeSql: (text, values) => otherWork().then(() => executeSql(text, values)) };
}

/** A new cluster is made aside, because one whose making was cut short can never be opened. */
async function openCluster(path: string): Promise<PGlite> {
  if (!existsSync(join(path, "PG_VERSION"))) {
    const draft = `${path}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, path);
  }
  return PGlite.create(path);
}
