import { setTimeout as sleep } from "node:timers/promises";
import { CredalGraphError } from "@credalgraph/core";
import { messageOf } from "@credalgraph/core/helpers";
import { sql } from "./sql.ts";

export type Session = ReturnType<typeof sessionOf>;

/** PostgreSQL, as a server or embedded. */
export interface Database extends Session {
  /** `timeoutMs` is for statements that may take longer than a request's. */
  transaction<T>(work: (session: Session) => Promise<T>, timeoutMs?: number): Promise<T>;
  close(): Promise<void>;
}

const RETRY_MS = 250;
const PROMPT_MS = 3000;

/** The fix for each kind of failure, by its message. The first that matches is given. */
const FIXES: [RegExp, string][] = [
  [
    /certificate/i,
    "Name its authority's file in DATABASE_URL with sslrootcert=FILE, and use the host name that it certifies. To encrypt without checking it, use sslmode=require&uselibpqcompat=true.",
  ],
  [/\bSSL\b|no encryption/, "Check the sslmode in DATABASE_URL."],
  [
    /password|^(role|database) .* does not exist/,
    "Check the user, password and database in DATABASE_URL.",
  ],
  [/no space left|quota exceeded|could not be made/i, "Check that its disk has free space."],
  [/^/, "Check that it is up, and what DATABASE_URL or --data names."],
];

/** `execute` runs one statement with values, or several without. */
export function sessionOf(
  execute: (text: string, values: unknown[]) => Promise<{ rows: unknown[] }>,
) {
  /** Takes a template as `sql` does, and gives the rows. */
  async function query<Row = object>(...template: Parameters<typeof sql>): Promise<Row[]> {
    const parameters: unknown[] = [];
    const text = sql(...template).bind(parameters);
    return (await execute(text, parameters).catch(failInStore)).rows as Row[];
  }
  const first = async <Row = object>(...template: Parameters<typeof sql>) =>
    (await query<Row>(...template)).at(0);
  return { query, first };
}

export function failInStore(cause: unknown): never {
  if (CredalGraphError.isInstance(cause)) throw cause;
  // A host with several addresses fails with an error for each, and no message of its own.
  const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
  const [, fix] = FIXES.find(([kind]) => kind.test(reason))!;
  const message = `The database failed: ${reason}. ${fix}`;
  throw new CredalGraphError("store-unavailable", message, { cause });
}

/** For health checks and metrics, whose callers will not wait for a query to time out. */
export function promptly<T>(answer: Promise<T>): Promise<T> {
  const late = sleep(PROMPT_MS, `no answer in ${PROMPT_MS / 1000} s`, { ref: false });
  return Promise.race([answer, late.then(failInStore)]);
}

/** Repeats a write until `signal` aborts, so that a restart does not waste the models' work. */
export async function persistently(signal: AbortSignal, write: () => Promise<unknown>) {
  while (true) {
    try {
      return await write();
    } catch (error) {
      if (signal.aborted) throw error;
      await sleep(RETRY_MS);
    }
  }
}
