import * as fs from "node:fs";
import { mkdir, open } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { warn } from "@credalgraph/agents/offline";
import { InputError, LIMITS, printable } from "@credalgraph/core/helpers";
import { STALE_MS, tryLocked } from "../files/brief-lock.ts";
import { fileError } from "../files/file-error.ts";
import { repairLastLine } from "../files/last-line.ts";
import { tooLong } from "../files/lines.ts";
import { PRIVATE_FILE } from "../files/private.ts";
import { invalidRun } from "../rows/parse-row.ts";

const BACKLOG_BYTES = 64 * 2 ** 20;
/** Under load, lines gather for this long, since the sync costs more than the write. */
const GATHER_MS = 100;
const LOCK_POLL_MS = 10;
const LOCK_TRIES = (1.5 * STALE_MS) / LOCK_POLL_MS;

const unwritten = new Set<Appender>();

/**
 * Appends lines to a file in the background. A `Journal` would make its writer wait, hold every key
 * in memory and keep other processes out, none of which a service can afford.
 */
export class Appender {
  readonly #path: string;
  readonly #opening: string;
  #lines: string[] = [];
  #bytes = 0;
  /** Lines that are written only if the process exits before better ones take their place. */
  readonly #drafts = new Set<{ line: string }>();
  #writing: Promise<void> | undefined;
  /** What has been warned of since the last write that worked. */
  readonly #warned = new Set<string>();

  /** Every line begins with `opening`, by which a cut one is known. */
  constructor(path: string, opening: string) {
    this.#path = resolve(path);
    this.#opening = opening;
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
    void this.flush();
  }

  /** Appends the line that `final` gives. If the process exits first, `draft` is written. */
  async appendLater(draft: string, final: Promise<string>): Promise<void> {
    const held = { line: `${draft}\n` };
    if (Buffer.byteLength(held.line) <= LIMITS.lineBytes) this.#drafts.add(held);
    this.#watchExit();
    const line = await final;
    this.#drafts.delete(held);
    this.append(line);
  }

  /** Never rejects. Lines that could not be written wait for the next try. */
  flush(): Promise<void> {
    this.#watchExit();
    if (this.#lines.length === 0) return this.#writing ?? Promise.resolve();
    this.#writing ??= this.#drain();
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
    if (!fs.fstatSync(file).isFile()) throw this.#notARun();
    if (tries > LOCK_TRIES) {
      throw new InputError("run-in-use", `Another process is writing ${printable(this.#path)}.`);
    }
    return tryLocked(this.#path, () => {
      const start = Buffer.alloc(16);
      const isEmpty = fs.readSync(file, start, 0, start.length, 0) === 0;
      if (!isEmpty && !String(start).trim().startsWith("{")) throw this.#notARun();
      const size = repairLastLine(this.#path, file, this.#opening);
      try {
        fs.appendFileSync(file, this.#lines.join(""));
      } catch (error) {
        // A full disk may have taken some of them, which would then be written twice.
        fs.truncateSync(this.#path, size);
        throw error;
      }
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
    for (const { line } of this.#drafts) this.#lines.push(line);
    fs.mkdirSync(dirname(this.#path), { recursive: true });
    const file = fs.openSync(this.#path, "a+", PRIVATE_FILE);
    // No timer fires any more, but a wait for what never happens still sleeps.
    const never = new Int32Array(new SharedArrayBuffer(4));
    for (let tries = 1; !this.#tryWriting(file, tries); tries++) {
      Atomics.wait(never, 0, 0, LOCK_POLL_MS);
    }
    fs.fdatasyncSync(file);
  }

  #notARun(): Error {
    return invalidRun(`${printable(this.#path)} is not a run. Give the recorder another path.`);
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) warn("recording-failed", message);
    this.#warned.add(message);
  }
}
