import { existsSync, rmSync } from "node:fs";
import { invalidRun, printable, quote } from "@credalgraph/core/helpers";
import { Journal, type JournalFormat } from "../files/journal.ts";
import { parseRow } from "../rows/parse-row.ts";
import { ROW_OPENING, type StoredRow } from "../rows/run-row.ts";
import { checkSamePanel } from "./changes.ts";
import type { Job } from "./job.ts";

/** The pending file is written afresh once it has doubled, and grown by this much more. */
const SLACK_BYTES = 4 * 2 ** 20;

/**
 * - `asking`: in flight, and not yet in the run.
 * - `retrying`: in flight again, and newer than its line in the run.
 * - `replacing`: finished, and waiting to take the place of that line.
 */
type PendingRow = StoredRow & { stage: "asking" | "retrying" | "replacing" };

const FORMAT: JournalFormat<StoredRow> = {
  opening: ROW_OPENING,
  keyOf: ({ id }) => id,
  accepts: (row) => parseRow(row, row.id).panel !== undefined,
  foreign: { code: "not-a-run", expected: "a row that batch wrote" },
};

/**
 * A run, and the pending file beside it. The run holds each finished row once, at every moment. The
 * other holds what the run cannot yet: reports on rows in flight, and rows that replace others.
 */
export class RunStore {
  #run: Journal<StoredRow> | undefined;
  #pending: Journal<PendingRow> | undefined;
  #sizeWhenPruned = 0;

  /** To `read`, it neither creates nor changes a file. To write, it puts in order what a kill left. */
  static async use<T>(
    job: Job,
    mode: "read" | "lock",
    work: (store: RunStore) => Promise<T>,
  ): Promise<T> {
    const store = new RunStore();
    const path = job.options.out;
    const inspect = (row: StoredRow) => checkSamePanel(job, row);
    const isNew = !existsSync(path);
    const inspectOnce = (row: StoredRow, isRepeat: boolean) => {
      if (!isRepeat) return inspect(row);
      throw invalidRun(
        `${printable(path)} holds the row ${quote(row.id)} twice. Remove one of its lines.`,
      );
    };
    try {
      store.#run = await Journal.open(path, FORMAT, { mode, inspect: inspectOnce });
      if (!store.#run) return await work(store);
      store.#pending = await Journal.open<PendingRow>(`${store.#run.path}.pending`, FORMAT, {
        mode: mode === "lock" ? "write" : mode,
        inspect: isNew ? undefined : inspect,
      });
      if (mode === "read") return await work(store);
      // Whoever deletes a run means to start afresh.
      if (isNew) store.#prune(() => false);
      else store.#settle();
      return await work(store).finally(() => {
        store.#settle();
        if (store.#pending!.size === 0) rmSync(store.#pending!.path, { force: true });
      });
    } finally {
      await store.#pending?.close();
      await store.#run?.close();
    }
  }

  /** The newest that is known of a row. An unfinished one was in flight when its batch ended. */
  get(id: string): { row: StoredRow; isFinished: boolean } | undefined {
    const noted = this.#pending?.get(id);
    if (noted && this.#isCurrent(noted)) {
      const { stage, ...row } = noted;
      return { row, isFinished: stage === "replacing" };
    }
    const row = this.#run?.get(id);
    return row && { row, isFinished: true };
  }

  /** Keeps the reports so far of a row in flight. */
  note(row: StoredRow): void {
    this.#pending!.append({ ...row, stage: this.#run!.has(row.id) ? "retrying" : "asking" });
  }

  finish(row: StoredRow): void {
    if (this.#run!.has(row.id)) this.#pending!.append({ ...row, stage: "replacing" });
    else this.#run!.append(row);
    if (this.#pending!.size > 2 * this.#sizeWhenPruned + SLACK_BYTES) this.#prune(() => true);
  }

  /** Moves the finished rows into the run. Doing so twice does no harm. */
  #settle(): void {
    const finished = new Set<string>();
    for (const { id, stage } of this.#pending!.entries())
      if (stage === "replacing") finished.add(id);
    if (finished.size > 0) {
      this.#run!.rewrite((row) => (finished.has(row.id) ? this.get(row.id)!.row : row));
    }
    this.#prune(({ id }) => !finished.has(id));
  }

  #prune(keeps: (noted: PendingRow) => boolean): void {
    this.#pending!.rewrite((noted) => (this.#isCurrent(noted) && keeps(noted) ? noted : undefined));
    this.#sizeWhenPruned = this.#pending!.size;
  }

  /** False if the row has since been finished, or the user has taken it out of the run. */
  #isCurrent({ id, stage }: PendingRow): boolean {
    return this.#run!.has(id) !== (stage === "asking");
  }
}
