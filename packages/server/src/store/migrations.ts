import { InputError } from "@credalgraph/core/internal";
import type { Database } from "./database.ts";
import { query } from "./database.ts";

/**
 * The format of a database is the number of these steps that it has taken. Add steps; never edit one.
 *
 * What callers and models wrote is stored as JSON in `text` columns. JSON spells out NUL and lone
 * surrogates, which PostgreSQL would refuse or replace, also in `jsonb`.
 */
export const MIGRATIONS = [
  `create table credalgraph.panels (
    id text primary key,
    settings text not null
  );

  create table credalgraph.jobs (
    id uuid primary key,
    created_at timestamptz not null default now(),
    idempotency_key text unique,
    digest text not null,
    panel_id text not null references credalgraph.panels,
    total integer not null,
    cancelled boolean not null default false
  );

  create sequence credalgraph.review_places;

  create table credalgraph.questions (
    id uuid primary key,
    created_at timestamptz not null default now(),
    request text not null,

    job_id uuid references credalgraph.jobs on delete cascade,
    position integer,
    idempotency_key text unique,
    leased_until timestamptz,

    verdict text,
    decided_at timestamptz,
    status text,
    panel_id text references credalgraph.panels,
    own_instructions boolean,

    review_place bigint,
    audited boolean not null default false,
    answer text,
    answered_at timestamptz,
    overruled boolean,

    unique (job_id, position)
  );

  create index undecided on credalgraph.questions (job_id) where verdict is null;
  create index waiting on credalgraph.questions (review_place)
    where review_place is not null and answer is null;
  create index sampled on credalgraph.questions (review_place) where audited;`,

  // The reports so far on a question that has no verdict yet.
  "alter table credalgraph.questions add column progress text",
];

/** Brings the schema up to date, all or nothing. Processes that start together take turns. */
export function migrate(database: Database, steps: readonly string[] = MIGRATIONS): Promise<void> {
  return database.transaction(async (session) => {
    await query(session, "select pg_advisory_xact_lock(hashtext('credalgraph.migrate'))");
    await query(
      session,
      `create schema if not exists credalgraph;
       create table if not exists credalgraph.formats (format integer primary key)`,
    );
    const taken = (await query(session, "select from credalgraph.formats")).length;
    if (taken > steps.length) {
      const found = `The database has format ${taken}, and the latest known is ${steps.length}`;
      throw new InputError("database-too-new", `${found}. Upgrade credalgraph.`);
    }
    for (let step = taken; step < steps.length; step++) {
      await query(session, steps[step]!);
      await query(session, "insert into credalgraph.formats values ($1)", step + 1);
    }
  });
}
