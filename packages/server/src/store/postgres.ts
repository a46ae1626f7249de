import { invalidOptions } from "@credalgraph/core/helpers";
import pg from "pg";
import type { Log } from "../log.ts";
import { type Database, failInStore, sessionOf } from "./database.ts";

/** A server that vanishes without closing its sockets would otherwise hang its callers for good. */
const QUERY_MS = 10_000;

export function openPostgres(url: string, log: Log): Database {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    const form = "postgres://user:password@host:5432/database";
    throw invalidOptions(`DATABASE_URL is not of the form ${form}. Fix it.`);
  }
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "credalgraph",
    connectionTimeoutMillis: 5000,
    query_timeout: QUERY_MS,
    keepAlive: true,
  });
  // An `error` event that nobody hears ends the process. Queries in flight reject by themselves.
  pool.on("error", (error) => log("Lost a database connection", error));
  pool.on("connect", (client) => client.on("error", () => {}));

  return {
    ...sessionOf((text, values) => pool.query(text, values)),
    async transaction(work, timeoutMs = QUERY_MS) {
      const limit = { query_timeout: timeoutMs };
      let client: pg.PoolClient | undefined;
      try {
        client = await pool.connect();
        await client.query("begin");
        const session = sessionOf((text, values) => client!.query({ text, ...limit }, values));
        const result = await work(session);
        await client.query("commit");
        client.release();
        return result;
      } catch (error) {
        // Dropping the connection rolls back, whatever state it is in.
        client?.release(true);
        return failInStore(error);
      }
    },
    close: () => pool.end(),
  };
}
