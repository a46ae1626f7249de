import { InputError } from "@credalgraph/core/helpers";
import type { Database } from "./database.ts";
import { raw } from "./sql.ts";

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

  `-- The panel's own, with their descriptions. Format 1 did not keep them.
  alter table credalgraph.panels add column candidates text;

  alter table credalgraph.jobs
    add column panel_name text not null default 'default',
    add column metadata text,
    -- False until all its questions are stored.
    add column complete boolean not null default true,
    drop constraint jobs_idempotency_key_key,
    add unique (panel_name, idempotency_key);

  alter table credalgraph.questions
    add column panel_name text not null default 'default',
    -- Its job has yet to ask it, for the first time or again.
    add column due boolean not null default false,
    -- The id of its item in the queue, while it has one.
    add column queued_as uuid,
    -- The reports so far, while it is being asked, and the panel that gave them.
    add column progress text,
    add column progress_panel_id text,
    -- The members that it waits for, with their errors.
    add column waiting_for text,
    -- If it is audited: every member's settings and report, where the verdict needed fewer.
    add column whole_panel text,
    -- The reviewer who has it open.
    add column held_by text,
    add column held_until timestamptz,
    -- Every answer so far. The place and the words are those of the one that stands.
    add column history text not null default '[]',
    add column revision integer not null default 0,
    add column answer_place bigint,
    add column search_words text,
    drop constraint questions_idempotency_key_key;

  comment on column credalgraph.questions.overruled is 'Only format 1 wrote or read this.';

  update credalgraph.questions set due = true where job_id is not null and verdict is null;

  create sequence credalgraph.answer_places;
  update credalgraph.questions set answer_place = place, revision = 1,
    history = format('[{"answer":%s,"at":"%s"}]',
      answer, to_char(answered_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))
  from (select id, nextval('credalgraph.answer_places') as place from credalgraph.questions
        where answer is not null order by answered_at) answered
  where questions.id = answered.id;

  drop index credalgraph.undecided, credalgraph.waiting, credalgraph.sampled;
  create unique index keyed on credalgraph.questions (panel_name, idempotency_key)
    where idempotency_key is not null;
  create index due on credalgraph.questions (job_id, position) where due;
  create index waiting on credalgraph.questions (panel_name, review_place)
    where review_place is not null and answer is null;
  create index held on credalgraph.questions (held_by) where held_by is not null;
  create index answered on credalgraph.questions (panel_name, answer_place)
    where answer_place is not null;
  create index sampled on credalgraph.questions (panel_name, review_place) where audited;`,

  `-- What the alarms remember of a panel under one profile.
  create table credalgraph.watches (
    panel_name text,
    key text,
    state text,
    alarms text not null default '[]',
    cleared_at_place bigint not null default 0,
    primary key (panel_name, key)
  );`,

  `-- Workers lease the due questions themselves, so no queue is kept beside them.
  drop schema if exists credalgraph_queue cascade;
  alter table credalgraph.questions rename column queued_as to lease;
  alter table credalgraph.questions add column attempts integer not null default 0;
  drop index credalgraph.due;
  create index due on credalgraph.questions (panel_name, job_id, position) where due;

  -- The groups of which the audit did not draw a verdict, each by a hash of its panel and its name.
  create table credalgraph.undrawn_groups (
    id text primary key,
    panel_name text not null,
    created_at timestamptz not null default now()
  );
  create index undrawn on credalgraph.undrawn_groups (panel_name);

  -- Earlier formats show only that a panel has left some verdict with metadata undrawn.
  insert into credalgraph.undrawn_groups select distinct panel_name, panel_name
  from credalgraph.questions where verdict is not null and not audited and (
    strpos(request, '"metadata":{') > 0 or job_id in (select id from credalgraph.jobs where metadata is not null));`,
];

const MIGRATION_MS = 3_600_000;

/** Brings the schema up to date, all or nothing. Processes that start together take turns. */
export function migrate(database: Database, steps: readonly string[] = MIGRATIONS): Promise<void> {
  return database.transaction(async (session) => {
    await session.query`select pg_advisory_xact_lock(hashtext('credalgraph.migrate'))`;
    await session.query`create schema if not exists credalgraph;
      create table if not exists credalgraph.formats (format integer primary key)`;
    const taken = (await session.query`select from credalgraph.formats`).length;
    if (taken > steps.length) {
      const found = `The database has format ${taken}, and the latest known is ${steps.length}`;
      throw new InputError("database-too-new", `${found}. Upgrade credalgraph.`);
    }
    for (let step = taken; step < steps.length; step++) {
      await session.query`${raw(steps[step]!)}`;
      await session.query`insert into credalgraph.formats values (${step + 1})`;
    }
  }, MIGRATION_MS);
}
