import * as fs from "node:fs";
import { type FileHandle, mkdir, open, realpath } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { warn } from "@credalgraph/agents/offline";
import { LIMITS, printable } from "@credalgraph/core/helpers";
import { fileError } from "../files/file-error.ts";
import { repairLastLine } from "../files/last-line.ts";
import { tooLong } from "../files/lines.ts";
import { invalidRun } from "../rows/parse-row.ts";

const BACKLOG_BYTES = 64 * 2 ** 20;
/** Under load, lines gather for this long, since the lock costs more than the write. */
const GATHER_MS = 100;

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

  /** Never rejects. Lines that could not be written wait for the next try. */
  flush(): Promise<void> {
    if (this.#lines.length === 0) return this.#writing ?? Promise.resolve();
    if (unwritten.size === 0) process.on("exit", Appender.#writeAllAtExit);
    unwritten.add(this);
    this.#writing ??= this.#drain();
    return this.#writing;
  }

  async #drain(): Promise<void> {
    try {
      await this.#write();
      while (this.#lines.length > 0) await sleep(GATHER_MS).then(() => this.#write());
      this.#warned.clear();
      unwritten.delete(this);
      if (unwritten.size === 0) process.off("exit", Appender.#writeAllAtExit);
    } catch (error) {
      const { message } = fileError("write", this.#path, error) as Error;
      this.#warn(`${message} Verdicts go on, and their rows wait in memory.`);
    } finally {
      this.#writing = undefined;
    }
  }

  /** The file is opened each time, so that it may be rotated. */
  async #write(): Promise<void> {
    const { lockFile } = await import("../files/lock.ts");
    await mkdir(dirname(this.#path), { recursive: true });
    const file = await open(this.#path, "a+");
    try {
      if (!(await file.stat()).isFile()) throw this.#notARun();
      const release = await lockFile(await realpath(this.#path));
      await this.#writeLocked(file).finally(release);
    } finally {
      await file.close();
    }
  }

  async #writeLocked(file: FileHandle): Promise<void> {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(16), 0, 16, 0);
    if (bytesRead > 0 && !String(buffer).trim().startsWith("{")) throw this.#notARun();
    const size = repairLastLine(this.#path, file.fd, this.#opening);
    const lines = this.#lines.splice(0);
    const bytes = Buffer.from(lines.join(""));
    try {
      await file.appendFile(bytes);
      this.#bytes -= bytes.length;
    } catch (error) {
      this.#lines = [...lines, ...this.#lines];
      // A full disk may have taken some of them, which would then be written twice.
      await file.truncate(size);
      throw error;
    }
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

  /** `process.exit` leaves no time for a lock or a repair. The system still appends a write whole. */
  #writeAtExit(): void {
    fs.mkdirSync(dirname(this.#path), { recursive: true });
    const file = fs.openSync(this.#path, "a+");
    const stats = fs.fstatSync(file);
    if (!stats.isFile()) return;
    const ends = Buffer.alloc(2);
    fs.readSync(file, ends, 0, 1, 0);
    fs.readSync(file, ends, 1, 1, Math.max(0, stats.size - 1));
    if (stats.size === 0 || String(ends) === "{\n") fs.appendFileSync(file, this.#lines.join(""));
  }

  #notARun(): Error {
    return invalidRun(`${printable(this.#path)} is not a run. Give the recorder another path.`);
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) warn("recording-failed", message);
    this.#warned.add(message);
  }
}
