import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { InputError, printable } from "@credalgraph/core/internal";
import { fileError } from "./file-error.ts";

type Decode = (bytes?: Buffer) => string;

export async function* readText(path: string): AsyncGenerator<string> {
  try {
    yield* decodeText(createReadStream(path), path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Streams bytes as text, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export async function* decodeText(
  source: AsyncIterable<Buffer>,
  name: string,
): AsyncGenerator<string> {
  let decode: Decode | undefined;
  for await (const bytes of source) {
    const isFirst = !decode;
    decode ??= decoderFor(bytes);
    const text = decode(bytes);
    yield isFirst ? opening(text, name) : text;
  }
  if (decode) yield decode();
}

function opening(text: string, name: string): string {
  // Exports leave a NUL here and there. Archives and workbooks start with several control bytes.
  const controls = text.slice(0, 12).replace(/\s|\P{Cc}/gu, "");
  if (controls.length < 3) return text.replace(/^\ufeff+/, "");
  const fix = "Unpack it or, if it is a workbook, save it as CSV.";
  throw new InputError("invalid-file", `${printable(name)} is not text. ${fix}`);
}

/** Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
function decoderFor([first, second]: Buffer): Decode {
  if ((first === 0xff && second === 0xfe) || second === 0) return streaming("utf-16le");
  if ((first === 0xfe && second === 0xff) || first === 0) return streaming("utf-16be");
  return utf8OrWindows1252();
}

function streaming(encoding: string): Decode {
  const decoder = new TextDecoder(encoding);
  // Only in streaming mode does every Node.js version tell Windows-1252 from Latin-1.
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

/** Chooses line by line, so that a file joined from both kinds is read rightly too. */
function utf8OrWindows1252(): Decode {
  let held: Buffer = Buffer.alloc(0);
  return (bytes) => {
    const all = bytes ? Buffer.concat([held, bytes]) : held;
    const end = bytes ? lastCharacterStart(all) : all.length;
    held = all.subarray(end);
    const whole = all.subarray(0, end);
    return isUtf8(whole) ? whole.toString() : decodeEachLine(whole);
  };
}

/** Where to cut so that no UTF-8 sequence is split. */
function lastCharacterStart(bytes: Buffer): number {
  for (let i = bytes.length - 1; i >= Math.max(0, bytes.length - 3); i--) {
    if (bytes[i]! >= 0xc0) return i;
  }
  return bytes.length;
}

function decodeEachLine(bytes: Buffer): string {
  const windows1252 = streaming("windows-1252");
  let text = "";
  for (let start = 0; start < bytes.length; ) {
    const line = bytes.subarray(start, bytes.indexOf("\n", start) + 1 || bytes.length);
    text += isUtf8(line) ? line.toString() : windows1252(line);
    start += line.length;
  }
  return text;
}
