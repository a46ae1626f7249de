import { type InputError, LIMITS, limitExceeded, printable } from "@credalgraph/core/helpers";
import { readText, type TextFile } from "./text.ts";

export interface Line {
  text: string;
  /** From 1. */
  number: number;
  /** False of a last line that no line break follows. */
  ended: boolean;
  /** How many characters come before it. */
  start: number;
}

/** Streams the lines of a text file that are not blank, trimmed. */
export async function* readLines(file: TextFile): AsyncGenerator<Line> {
  for await (const lines of readLineBatches(file)) yield* lines;
}

/** The same, as many at a time as have come, which saves a wait for each. */
export function readLineBatches(file: TextFile): AsyncGenerator<Line[]> {
  // `trim` also takes the byte-order marks that joined files leave.
  return splitLines(readText(file), file.path, "utf8", (text) => text.trim());
}

/** Lines end with LF, CRLF or CR. Those that `clean` empties are left out. */
export async function* splitLines(
  chunks: AsyncIterable<string>,
  path: string,
  encoding: BufferEncoding,
  clean = (text: string) => text,
): AsyncGenerator<Line[]> {
  let [number, start, position] = [1, 0, 0];
  let [pending, pendingBytes] = ["", 0];
  let afterReturn = false;
  // Counted piece by piece, since measuring a growing line again and again is quadratic.
  const hold = (piece: string) => {
    pending += piece;
    pendingBytes += Buffer.byteLength(piece, encoding);
    if (pendingBytes > LIMITS.lineBytes) throw tooLong(`${path}, line ${number}`);
  };
  for await (const chunk of chunks) {
    let from = afterReturn && chunk.startsWith("\n") ? 1 : 0;
    start += from;
    const lines: Line[] = [];
    const endings = chunk.includes("\r") ? /\r{0,2}\n|\r/g : /\n/g;
    for (const { 0: ending, index } of chunk.matchAll(endings)) {
      if (index < from) continue;
      if (pending) hold(chunk.slice(from, index));
      const text = clean(pending || chunk.slice(from, index));
      if (text) lines.push({ text, number, ended: true, start });
      from = index + ending.length;
      [number, start, pending, pendingBytes] = [number + 1, position + from, "", 0];
    }
    if (lines.length > 0) yield lines;
    hold(chunk.slice(from));
    position += chunk.length;
    if (chunk) afterReturn = chunk.endsWith("\r");
  }
  if (clean(pending)) yield [{ text: clean(pending), number, ended: false, start }];
}

export function tooLong(place: string): InputError {
  const limit = `${LIMITS.lineBytes / 2 ** 20} MB`;
  const message = `${printable(place)} is longer than the limit of ${limit}. Make it shorter.`;
  return limitExceeded(message);
}
