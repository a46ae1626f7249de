// Adds lines to a file, of which a kill or a full disk must not leave a part.

import * as fs from "node:fs";
import { LIMITS, parseJson } from "@credalgraph/core/helpers";

/** The mode of a new file that holds questions: only its owner may read it. */
export const PRIVATE_FILE = 0o600;

/** Adds all of the text or none of it, to a file of this size. */
export function appendWhole(path: string, descriptor: number, size: number, text: string): void {
  try {
    fs.appendFileSync(descriptor, text);
  } catch (error) {
    fs.truncateSync(path, size);
    throw error;
  }
}

/** Whether a last line, which no line break follows, is a part of one that begins with `opening`. */
export function isCutShort(opening: string, text: string): boolean {
  return opening.startsWith(text.slice(0, opening.length)) && parseJson(text) === undefined;
}

/** Removes such a part, or ends a whole line that has no line break. Gives the file's new size. */
export function repairLastLine(path: string, descriptor: number, opening: string): number {
  const { size } = fs.fstatSync(descriptor);
  const readFrom = (start: number) => {
    const bytes = Buffer.alloc(size - start);
    fs.readSync(descriptor, bytes, 0, bytes.length, start);
    return bytes;
  };
  if (size === 0 || String(readFrom(size - 1)) === "\n") return size;

  const from = Math.max(0, size - LIMITS.lineBytes);
  const tail = readFrom(from);
  const start = Math.max(tail.lastIndexOf("\n"), tail.lastIndexOf("\r")) + 1;
  const last = tail.toString("utf8", start).trim();
  if (last && isCutShort(opening, last)) {
    // By path, since Windows cannot truncate a file through a handle that appends.
    fs.truncateSync(path, from + start);
    return from + start;
  }
  fs.appendFileSync(descriptor, "\n");
  return size + 1;
}
