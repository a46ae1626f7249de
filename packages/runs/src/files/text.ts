import { createReadStream } from "node:fs";
import {
  invalidFile,
  invalidOptions,
  printable,
  quote,
  systemCode,
} from "@credalgraph/core/helpers";
import { fileError } from "./file-error.ts";

export interface TextFile {
  path: string;
  /** For a file with no byte-order mark. Absent where the format is always UTF-8, as in a run. */
  encoding?: string | undefined;
  /** Read in place of the file, such as stdin. `path` then only names it in messages. */
  stream?: AsyncIterable<Buffer>;
}

const BYTE_ORDER_MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

/** Streams a file as text. Nothing is guessed, since a wrong guess garbles text in silence. */
export async function* readText(file: TextFile): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of file.stream ?? createReadStream(file.path)) {
      const isFirst = !decoder;
      decoder ??= decoderFor(bytes, file);
      const text = decoder.decode(bytes, { stream: true });
      // A program that took the mark for text has added a second one.
      yield isFirst ? text.replace(/^\ufeff+/, "") : text;
    }
    // A run's writer may have been killed inside a character. Its reader deals with that line.
    if (decoder && file.encoding) yield decoder.decode();
  } catch (error) {
    if (systemCode(error) === "ERR_ENCODING_NOT_SUPPORTED") {
      throw invalidOptions(
        `There is no encoding ${quote(file.encoding)}. Give one such as windows-1252 or shift_jis.`,
      );
    }
    if (systemCode(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw fileError("read", file.path, error);
    const cause = `${printable(file.path)} is not valid ${decoder!.encoding.toUpperCase()}`;
    throw invalidFile(`${cause}. Save it as UTF-8${orNameIt(file, "windows-1252")}.`);
  }
}

function decoderFor(start: Buffer, file: TextFile) {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) =>
    start.toString("hex", 0, 3).startsWith(mark),
  );
  const encoding = marked?.[1] ?? file.encoding;
  // Exports leave a NUL here and there. Archives and workbooks start with several control bytes.
  const opening = new TextDecoder(encoding).decode(start.subarray(0, 12));
  if (opening.replace(/\s|\P{Cc}/gu, "").length < 3)
    return new TextDecoder(encoding, { fatal: true });
  const fix = `Unpack it, or save it as UTF-8${orNameIt(file, "utf-16le")}`;
  throw invalidFile(`${printable(file.path)} is not text. ${fix}.`);
}

function orNameIt({ encoding }: TextFile, example: string): string {
  return encoding ? `, or name its encoding, as in --encoding ${example}` : "";
}
