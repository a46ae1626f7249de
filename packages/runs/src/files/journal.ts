import * as fs from "node:fs";
import { dirname } from "node:path";
import type { ErrorCode } from "@credalgraph/core";
import { InputError, LIMITS, printable } from "@credalgraph/core/helpers";
import { fileError } from "./file-error.ts";
import { isCutShort, repairLastLine } from "./last-line.ts";
import { splitLines, tooLong } from "./lines.ts";
import { lockFile, runInUse } from "./lock.ts";
import { PRIVATE_FILE } from "./private.ts";

/** What a journal's lines hold. */
export interface JournalFormat<Entry> {
  /** How every line begins, by which even a cut one is known. */
  opening: string;
  keyOf(entry: Entry): string;
  /** Whether a parsed line is an entry. Throwing means no. */
  accepts(entry: Entry): boolean;
  /** For refusing a file of another kind: the error's code, and what its lines should be. */
  foreign: { code: ErrorCode; expected: string };
}

export interface JournalOptions<Entry> {
  /** `read` neither creates nor changes a file. `lock` is `write`, with other writers kept out. */
  mode: "read" | "write" | "lock";
  /** Sees each entry before anything is changed, and may refuse it. */
  inspect?: ((entry: Entry, isRepeat: boolean) => void) | undefined;
}

interface Span {
  offset: number;
  length: number;
}

/**
 * A file of JSON lines, of which memory holds only where each key's latest line is. Writes are
 * synchronous, so they never interleave, and a kill can harm nothing but the last line.
 */
export class Journal<Entry> {
  readonly path: string;
  readonly #format: JournalFormat<Entry>;
  #spans = new Map<string, Span>();
  #descriptor: number;
  #release: (() => Promise<void>) | undefined;
  #size = 0;
  #liveBytes = 0;
  #hasWritten = false;

  private constructor(path: string, format: JournalFormat<Entry>, flags: string) {
    this.path = path;
    this.#format = format;
    this.#descriptor = fs.openSync(path, flags, PRIVATE_FILE);
  }

  /** Undefined if there is no file to read. To write, it removes what a kill left of a last line. */
  static async open<Entry>(
    given: string,
    format: JournalFormat<Entry>,
    { mode, inspect }: JournalOptions<Entry>,
  ): Promise<Journal<Entry> | undefined> {
    if (mode === "read" && !fs.existsSync(given)) return undefined;
    let journal: Journal<Entry> | undefined;
    let release: (() => Promise<void>) | undefined;
    try {
      if (!fs.existsSync(given)) {
        fs.mkdirSync(dirname(given), { recursive: true });
        fs.writeFileSync(given, "", { flag: "a", mode: PRIVATE_FILE });
      }
      if (!fs.statSync(given).isFile()) throw foreignFile(format, given);
      const path = fs.realpathSync(given);
      if (mode === "lock") release = await lockFile(path);
      journal = new Journal(path, format, mode === "read" ? "r" : "a+");
      await journal.#scan(inspect);
      if (mode !== "read")
        journal.#size = repairLastLine(path, journal.#descriptor, format.opening);
      journal.#release = release;
      return journal;
    } catch (error) {
      await journal?.close();
      await release?.();
      throw fileError(mode === "read" ? "read" : "write", given, error);
    }
  }

  get count(): number {
    return this.#spans.size;
  }

  /** Bytes of entries that were forgotten or written again, and of those that were not. */
  get bytes(): { dead: number; live: number } {
    return { dead: this.#size - this.#liveBytes, live: this.#liveBytes };
  }

  keys(): Iterable<string> {
    return this.#spans.keys();
  }

  has(key: string): boolean {
    return this.#spans.has(key);
  }

  get(key: string): Entry | undefined {
    const span = this.#spans.get(key);
    return span && JSON.parse(this.#read(span).trim());
  }

  append(entry: Entry): void {
    try {
      this.#add(entry);
    } catch (error) {
      throw fileError("write", this.path, error);
    }
  }

  /** The entry stays on disk until the next `rewrite`. */
  forget(key: string): void {
    this.#liveBytes -= this.#spans.get(key)?.length ?? 0;
    this.#spans.delete(key);
  }

  /** Replaces the file, all at once or not at all, by one with a line for each key. */
  rewrite(replacementOf: (key: string) => Entry | undefined = () => undefined): void {
    // Line by line, since a run may not fit in memory. Whatever has this name, a kill left.
    const draftPath = `${this.path}.credalgraph-draft`;
    fs.rmSync(draftPath, { force: true });
    let draft: Journal<Entry> | undefined;
    try {
      draft = new Journal(draftPath, this.#format, "ax+");
      fs.fchmodSync(draft.#descriptor, fs.fstatSync(this.#descriptor).mode);
      for (const key of this.keys()) draft.#add(replacementOf(key) ?? this.get(key)!);
      fs.fsyncSync(draft.#descriptor);
      this.#checkUntouched();
      fs.renameSync(draftPath, this.path);
    } catch (error) {
      if (draft) fs.closeSync(draft.#descriptor);
      fs.rmSync(draftPath, { force: true });
      throw fileError("write", this.path, error);
    }
    fs.closeSync(this.#descriptor);
    [this.#descriptor, this.#spans] = [draft.#descriptor, draft.#spans];
    this.#size = this.#liveBytes = draft.#size;
  }

  async close(): Promise<void> {
    try {
      if (this.#hasWritten) fs.fdatasyncSync(this.#descriptor);
    } catch (error) {
      throw fileError("write", this.path, error);
    } finally {
      fs.closeSync(this.#descriptor);
      await this.#release?.();
    }
  }

  async #scan(inspect: JournalOptions<Entry>["inspect"]): Promise<void> {
    this.#size = fs.fstatSync(this.#descriptor).size;
    // In Latin-1 a character is a byte, so the lines' places are exact.
    const bytes = fs.createReadStream(this.path, "latin1");
    for await (const { text, number, ended, start } of splitLines(bytes, this.path, "latin1")) {
      const line = Buffer.from(text, "latin1").toString().trim();
      const entry = entryIn(line, this.#format);
      if (entry) {
        const key = this.#format.keyOf(entry);
        inspect?.(entry, this.has(key));
        this.#remember(key, { offset: start, length: text.length + Number(ended) });
      } else if (line && (ended || !isCutShort(this.#format.opening, line))) {
        throw foreignFile(this.#format, this.path, number);
      }
    }
  }

  #add(entry: Entry): void {
    const [key, line] = [this.#format.keyOf(entry), `${JSON.stringify(entry)}\n`];
    if (Buffer.byteLength(line) > LIMITS.lineBytes) throw tooLong(`The row ${key}`);
    this.#remember(key, this.#write(line));
  }

  #remember(key: string, span: Span): void {
    this.#liveBytes += span.length - (this.#spans.get(key)?.length ?? 0);
    this.#spans.set(key, span);
  }

  #read({ offset, length }: Span): string {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.toString("utf8", 0, fs.readSync(this.#descriptor, bytes, 0, length, offset));
  }

  #write(text: string): Span {
    this.#checkUntouched();
    const span = { offset: this.#size, length: Buffer.byteLength(text) };
    try {
      fs.appendFileSync(this.#descriptor, text);
    } catch (error) {
      // A full disk may have taken a part, which the next line must not be joined to.
      fs.truncateSync(this.path, this.#size);
      throw error;
    }
    this.#size += span.length;
    this.#hasWritten = true;
    return span;
  }

  #checkUntouched(): void {
    const onDisk = fs.statSync(this.path, { throwIfNoEntry: false });
    const isSame = onDisk?.size === this.#size && onDisk.ino === fs.fstatSync(this.#descriptor).ino;
    if (!isSame) throw runInUse(this.path);
  }
}

function entryIn<Entry>(line: string, format: JournalFormat<Entry>): Entry | undefined {
  try {
    const entry = JSON.parse(line);
    return typeof format.keyOf(entry) === "string" && format.accepts(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}

function foreignFile(
  { foreign }: Pick<JournalFormat<never>, "foreign">,
  path: string,
  line?: number,
) {
  const cause = line ? `line ${line} is not ${foreign.expected}` : "it is not a plain file";
  const message = `${printable(path)} was left as it is: ${cause}. Choose another --out.`;
  return new InputError(foreign.code, message);
}
