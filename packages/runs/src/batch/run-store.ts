import { existsSync, rmSync } from "node:fs";
import { InputError, printable, quote } from "@credalgraph/core/helpers";
import type { JournalFormat } from "../files/journal.ts";
import { Journal } from "../files/journal.ts";
import { parseRow } from "../rows/parse-row.ts";
import type { StoredRow } from "../rows/run-row.ts";
import { ROW_OPENING } from "../rows/run-row.ts";

/** The journal is written afresh once it holds this much that is no longer needed. */
const JOURNAL_SLACK_BYTES = 4 * 2 ** 20;

/**
 * - `asking`: in flight, and not yet in the run.
 * - `retrying`: in flight again, and newer than its line in the run.
 * - `replacing`: finished, and waiting to take the place of that line.
 */
type Stage = "asking" | "retrying" | "replacing";
type JournalRow = StoredRow & { stage: Stage };

const FORMAT: JournalFormat<StoredRow> = {
  opening: ROW_OPENING,
  keyOf: ({ id }) => id,
  accepts: (row) => parseRow(row, row.id).panel !== undefined,
  foreign: { code: "not-a-run", expected: "a row that batch wrote" },
};

/** The newest that is known of a row. An unfinished one was in flight when its batch ended. */
export interface Recorded {
  row: StoredRow;
  isFinished: boolean;
}

/**
 * A run, and the journal beside it. The run holds each finished row once, at every moment. The
 * journal holds what the run cannot yet: reports on rows in flight, and rows that replace others.
 */
export class RunStore {
  #run: Journal<StoredRow> | undefined;
  #journal: Journal<JournalRow> | undefined;
  #isWriting = false;

  /** To `read`, it neither creates nor changes a file. To write, it puts in order what a kill left. */
  static async open(path: string, mode: "read" | "lock", inspect: (row: StoredRow) => void) {
    const store = new RunStore();
    const isNew = !existsSync(path);
    store.#run = await Journal.open(path, FORMAT, {
      mode,
      inspect(row, isRepeat) {
        if (isRepeat) throw repeated(path, row.id);
        inspect(row);
      },
    });
    if (!store.#run) return store;
    try {
      store.#journal = await Journal.open<JournalRow>(`${store.#run.path}.pending`, FORMAT, {
        mode: mode === "lock" ? "write" : mode,
        inspect: isNew ? undefined : inspect,
      });
      if (mode === "lock") store.#recover(isNew);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  get(id: string): Recorded | undefined {
    const noted = this.#journal?.get(id);
    if (noted && !this.#isStale(noted)) {
      const { stage, ...row } = noted;
      return { row, isFinished: stage === "replacing" };
    }
    const row = this.#run?.get(id);
    return row && { row, isFinished: true };
  }

  /** Keeps the reports so far of a row in flight. */
  note(row: StoredRow): void {
    this.#journal!.append({ ...row, stage: this.#run!.has(row.id) ? "retrying" : "asking" });
  }

  finish(row: StoredRow): void {
    const [run, journal] = [this.#run!, this.#journal!];
    if (run.has(row.id)) {
      journal.append({ ...row, stage: "replacing" });
    } else {
      run.append(row);
      journal.forget(row.id);
    }
    if (journal.bytes.dead > journal.bytes.live + JOURNAL_SLACK_BYTES) journal.rewrite();
  }

  async close(): Promise<void> {
    try {
      if (!this.#isWriting) return;
      this.#settle();
      if (this.#journal!.count > 0) this.#journal!.rewrite();
      else rmSync(this.#journal!.path, { force: true });
    } finally {
      await this.#journal?.close();
      await this.#run?.close();
    }
  }

  #recover(isNew: boolean): void {
    const journal = this.#journal!;
    // Whoever deletes a run means to start afresh.
    if (isNew) for (const id of journal.keys()) journal.forget(id);
    this.#settle();
    if (journal.bytes.dead > 0) journal.rewrite();
    this.#isWriting = true;
  }

  /** Moves the journal's finished rows into the run. Doing so twice does no harm. */
  #settle(): void {
    const [run, journal] = [this.#run!, this.#journal!];
    const finished = new Set<string>();
    for (const id of journal.keys()) {
      const noted = journal.get(id)!;
      if (this.#isStale(noted)) journal.forget(id);
      else if (noted.stage === "replacing") finished.add(id);
    }
    if (finished.size > 0) run.rewrite((id) => (finished.has(id) ? this.get(id)!.row : undefined));
    for (const id of finished) journal.forget(id);
  }

  /** The row has since been finished, or the user has taken it out of the run. */
  #isStale({ id, stage }: JournalRow): boolean {
    return this.#run!.has(id) === (stage === "asking");
  }
}

function repeated(path: string, id: string): InputError {
  const message = `${printable(path)} holds the row ${quote(id)} twice. Remove one of its lines.`;
  return new InputError("invalid-run", message);
}
