import * as fs from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { warn } from "@credalgraph/agents/offline";
import { InputError, invalidRun, LIMITS, printable } from "@credalgraph/core/helpers";
import { appendWhole, PRIVATE_FILE, repairLastLine } from "../files/append.ts";
import { fileError } from "../files/file-error.ts";
import { tooLong } from "../files/lines.ts";
import { STALE_MS, tryLocked } from "../files/lock.ts";
import { ROW_OPENING } from "../rows/run-row.ts";

const BACKLOG_BYTES = 64 * 2 ** 20;
/** Under load, lines gather for this long, since the sync costs more than the write. */
const GATHER_MS = 100;
const LOCK_POLL_MS = 10;
const LOCK_TRIES = (1.5 * STALE_MS) / LOCK_POLL_MS;

const unwritten = new Set<Appender>();

/**
 * Appends rows to a run in the background. A `Journal` would make its writer wait, hold every key
 * in memory and keep other processes out, none of which a service can afford.
 */
export class Appender {
  readonly #path: string;
  #lines: string[] = [];
  #bytes = 0;
  /** Lines that are written only if the process exits before better ones take their place. */
  readonly #drafts = new Map<Promise<void>, string>();
  #writing: Promise<void> | undefined;
  /** What has been warned of since the last write that worked. */
  readonly #warned = new Set<string>();

  constructor(path: string) {
    this.#path = resolve(path);
  }

  append(line: string): void {
    const bytes = Buffer.byteLength(line) + 1;
    if (bytes > LIMITS.lineBytes) this.#warn(`${tooLong("A row").message} It was not recorded.`);
    else if (this.#bytes + bytes > BACKLOG_BYTES) {
      this.#warn(
        `${BACKLOG_BYTES / 2 ** 20} MB of rows wait for the disk, so new ones are dropped.`,
      );
    } else {
      this.#lines.push(`${line}\n`);
      this.#bytes += bytes;
    }
    void this.#startWriting();
  }

  /** Appends the line that `final` gives. If the process exits first, `draft` is written. */
  appendLater(draft: string, final: Promise<string>): void {
    const appended: Promise<void> = final.then((line) => {
      this.#drafts.delete(appended);
      this.append(line);
    });
    this.#drafts.set(appended, `${draft}\n`);
    this.#watchExit();
  }

  /** Never rejects. Lines that could not be written wait for the next try. */
  async flush(): Promise<void> {
    await Promise.all(this.#drafts.keys());
    await this.#startWriting();
  }

  #startWriting(): Promise<void> | undefined {
    this.#watchExit();
    if (this.#lines.length > 0) this.#writing ??= this.#drain();
    return this.#writing;
  }

  async #drain(): Promise<void> {
    try {
      await this.#write();
      while (this.#lines.length > 0) await sleep(GATHER_MS).then(() => this.#write());
      this.#warned.clear();
      this.#watchExit();
    } catch (error) {
      const { message } = fileError("write", this.#path, error) as Error;
      this.#warn(`${message} Verdicts go on, and their rows wait in memory.`);
    } finally {
      this.#writing = undefined;
    }
  }

  /** The file is opened each time, so that it may be rotated. */
  async #write(): Promise<void> {
    await mkdir(dirname(this.#path), { recursive: true });
    const file = await open(this.#path, "a+", PRIVATE_FILE);
    try {
      for (let tries = 1; !this.#tryWriting(file.fd, tries); tries++) await sleep(LOCK_POLL_MS);
      await file.datasync();
    } finally {
      await file.close();
    }
  }

  /** In one step, so that an exit finds each line either written or waiting. False if locked. */
  #tryWriting(file: number, tries: number): boolean {
    if (tries > LOCK_TRIES) {
      throw new InputError("run-in-use", `Another process is writing ${printable(this.#path)}.`);
    }
    if (!mayBeRun(file)) {
      throw invalidRun(`${printable(this.#path)} is not a run. Give the recorder another path.`);
    }
    return tryLocked(this.#path, () => {
      const size = repairLastLine(this.#path, file, ROW_OPENING);
      appendWhole(this.#path, file, size, this.#lines.join(""));
      [this.#lines, this.#bytes] = [[], 0];
    });
  }

  /** Listens for the process's exit only while some line would be lost by it. */
  #watchExit(): void {
    if (this.#lines.length + this.#drafts.size > 0) unwritten.add(this);
    else unwritten.delete(this);
    process.off("exit", Appender.#writeAllAtExit);
    if (unwritten.size > 0) process.on("exit", Appender.#writeAllAtExit);
  }

  static #writeAllAtExit(): void {
    for (const appender of unwritten) {
      try {
        appender.#writeAtExit();
      } catch {
        // No warning would be heard any more.
      }
    }
  }

  #writeAtExit(): void {
    for (const draft of this.#drafts.values()) {
      if (Buffer.byteLength(draft) <= LIMITS.lineBytes) this.#lines.push(draft);
    }
    fs.mkdirSync(dirname(this.#path), { recursive: true });
    const file = fs.openSync(this.#path, "a+", PRIVATE_FILE);
    // No timer fires any more, but a wait for what never happens still sleeps.
    const never = new Int32Array(new SharedArrayBuffer(4));
    for (let tries = 1; !this.#tryWriting(file, tries); tries++) {
      Atomics.wait(never, 0, 0, LOCK_POLL_MS);
    }
    fs.fdatasyncSync(file);
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) warn("recording-failed", message);
    this.#warned.add(message);
  }
}

/** Whether it is a plain file that is empty, or begins as a row does. */
function mayBeRun(file: number): boolean {
  if (!fs.fstatSync(file).isFile()) return false;
  const start = Buffer.alloc(16);
  return fs.readSync(file, start, 0, start.length, 0) === 0 || String(start).trim().startsWith("{");
}
