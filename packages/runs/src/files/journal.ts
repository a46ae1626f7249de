import * as fs from "node:fs";
import { dirname } from "node:path";
import type { ErrorCode } from "@credalgraph/core";
import { InputError, LIMITS, printable } from "@credalgraph/core/helpers";
import { appendWhole, isCutShort, PRIVATE_FILE, repairLastLine } from "./append.ts";
import { fileError, onFile } from "./file-error.ts";
import { splitLines, tooLong } from "./lines.ts";
import { lockFile, runInUse } from "./lock.ts";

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

interface JournalOptions<Entry> {
  /** `read` neither creates nor changes a file. `lock` is `write`, with other writers kept out. */
  mode: "read" | "write" | "lock";
  /** Sees each entry before anything is changed, and may refuse it. */
  inspect?: ((entry: Entry, isRepeat: boolean) => void) | undefined;
}

/**
 * A file of JSON lines, of which memory holds only where each key's latest line is. Writes are
 * synchronous, so they never interleave, and a kill can harm nothing but the last line.
 */
export class Journal<Entry> {
  readonly path: string;
  /** In bytes, with the lines that later ones have replaced. */
  size = 0;
  readonly #format: JournalFormat<Entry>;
  #spans = new Map<string, { offset: number; length: number }>();
  #descriptor: number;
  #release: (() => Promise<void>) | undefined;
  #hasWritten = false;

  private constructor(path: string, format: JournalFormat<Entry>, flags: string) {
    this.path = path;
    this.#format = format;
    this.#descriptor = fs.openSync(path, flags, PRIVATE_FILE);
  }

  /** Undefined if there is no file to read. To write, it removes what a kill left of a last line. */
  static async open<Entry>(
    path: string,
    format: JournalFormat<Entry>,
    { mode, inspect }: JournalOptions<Entry>,
  ): Promise<Journal<Entry> | undefined> {
    let journal: Journal<Entry> | undefined;
    let release: (() => Promise<void>) | undefined;
    try {
      if (!fs.existsSync(path)) {
        if (mode === "read") return undefined;
        fs.mkdirSync(dirname(path), { recursive: true });
        fs.writeFileSync(path, "", { flag: "a", mode: PRIVATE_FILE });
      }
      if (!fs.statSync(path).isFile()) throw foreignFile(format, path, "it is not a plain file");
      const real = fs.realpathSync(path);
      if (mode === "lock") release = await lockFile(real);
      journal = new Journal(real, format, mode === "read" ? "r" : "a+");
      await journal.#scan(inspect);
      if (mode !== "read") journal.size = repairLastLine(real, journal.#descriptor, format.opening);
      journal.#release = release;
      return journal;
    } catch (error) {
      await journal?.close();
      await release?.();
      throw fileError(mode === "read" ? "read" : "write", path, error);
    }
  }

  has(key: string): boolean {
    return this.#spans.has(key);
  }

  get(key: string): Entry | undefined {
    const span = this.#spans.get(key);
    if (!span) return undefined;
    const bytes = Buffer.allocUnsafe(span.length);
    const read = fs.readSync(this.#descriptor, bytes, 0, span.length, span.offset);
    return JSON.parse(bytes.toString("utf8", 0, read).trim());
  }

  /** The latest entry of each key, read one at a time. */
  *entries(): Generator<Entry> {
    for (const key of this.#spans.keys()) yield this.get(key)!;
  }

  append(entry: Entry): void {
    onFile("write", this.path, () => this.#write(entry));
  }

  /** Replaces the file, all at once or not at all, by what `revise` keeps of each key's entry. */
  rewrite(revise: (entry: Entry) => Entry | undefined): void {
    // Line by line, since a run may not fit in memory. Whatever has this name, a kill left.
    const draftPath = `${this.path}.credalgraph-draft`;
    fs.rmSync(draftPath, { force: true });
    let draft: Journal<Entry> | undefined;
    try {
      draft = new Journal(draftPath, this.#format, "ax+");
      fs.fchmodSync(draft.#descriptor, fs.fstatSync(this.#descriptor).mode);
      for (const entry of this.entries()) {
        const revised = revise(entry);
        if (revised) draft.#write(revised);
      }
      fs.fsyncSync(draft.#descriptor);
      this.#checkUntouched();
      fs.renameSync(draftPath, this.path);
    } catch (error) {
      if (draft) fs.closeSync(draft.#descriptor);
      fs.rmSync(draftPath, { force: true });
      throw fileError("write", this.path, error);
    }
    fs.closeSync(this.#descriptor);
    [this.#descriptor, this.#spans, this.size] = [draft.#descriptor, draft.#spans, draft.size];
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
    const format = this.#format;
    // In Latin-1 a character is a byte, so the lines' places are exact.
    const bytes = fs.createReadStream(this.path, "latin1");
    for await (const lines of splitLines(bytes, this.path, "latin1")) {
      for (const { text, number, ended, start } of lines) {
        const line = Buffer.from(text, "latin1").toString().trim();
        const entry = entryIn(line, format);
        if (entry) {
          inspect?.(entry, this.has(format.keyOf(entry)));
          this.#spans.set(format.keyOf(entry), { offset: start, length: text.length });
        } else if (line && (ended || !isCutShort(format.opening, line))) {
          throw foreignFile(format, this.path, `line ${number} is not ${format.foreign.expected}`);
        }
      }
    }
  }

  #write(entry: Entry): void {
    const [key, line] = [this.#format.keyOf(entry), `${JSON.stringify(entry)}\n`];
    const length = Buffer.byteLength(line);
    if (length > LIMITS.lineBytes) throw tooLong(`The row ${key}`);
    this.#checkUntouched();
    appendWhole(this.path, this.#descriptor, this.size, line);
    this.#spans.set(key, { offset: this.size, length });
    this.size += length;
    this.#hasWritten = true;
  }

  #checkUntouched(): void {
    const onDisk = fs.statSync(this.path, { throwIfNoEntry: false });
    const isSame = onDisk?.size === this.size && onDisk.ino === fs.fstatSync(this.#descriptor).ino;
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

function foreignFile({ foreign }: JournalFormat<unknown>, path: string, cause: string) {
  const message = `${printable(path)} was left as it is: ${cause}. Choose another --out.`;
  return new InputError(foreign.code, message);
}
