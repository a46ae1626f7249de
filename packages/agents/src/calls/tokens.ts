import { inflateSync } from "node:zlib";
import { sum } from "@credalgraph/core/helpers";
import { readAttachment } from "../ballot/attachments.ts";

/** Round figures for English text. */
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1000;
/** Providers charge for a page's text and for its picture. */
const TOKENS_PER_PAGE = 2000;
/** For a file whose pages cannot be counted, and for one that is only linked. */
const BYTES_PER_PAGE = 50_000;
const PAGES_UNSEEN = 10;
const PAGE = /\/Type\s*\/Page(?![a-z])/gi;
const OBJECT_STREAM = /\/Type\s*\/ObjStm[\s\S]{0,200}?stream\r?\n/g;
/** With these, no file takes long to unpack. */
const MOST_STREAMS = 200;
const MOST_STREAM_BYTES = 2 ** 20;

/** About how many tokens the text, images and files in a value make. */
export function tokensIn(value: unknown): number {
  if (typeof value === "object" && value !== null) {
    if ("type" in value && /^image/.test(String(value.type))) return TOKENS_PER_IMAGE;
    if ("type" in value && /^(?:file|input_file|document)$/.test(String(value.type)))
      return tokensInFile(value);
    const keys = Array.isArray(value) ? "" : Object.keys(value).join(" ");
    return sum([keys, ...Object.values(value)].map(tokensIn));
  }
  return typeof value === "string" ? Math.ceil(Buffer.byteLength(value) / BYTES_PER_TOKEN) : 0;
}

function tokensInFile(block: Record<string, unknown>): number {
  try {
    const part = readAttachment(block);
    if (part.type !== "file") return tokensIn(part);
    if (!part.data) return PAGES_UNSEEN * TOKENS_PER_PAGE;
    const bytes = Buffer.from(part.data, "base64");
    return TOKENS_PER_PAGE * (countPages(bytes) || Math.ceil(bytes.length / BYTES_PER_PAGE));
  } catch {
    // A tool's arguments may look like a file too.
    return tokensIn(JSON.stringify(block));
  }
}

/** About how many pages a PDF has, for an estimate. It gives 0 if it finds none. */
function countPages(pdf: Buffer): number {
  const plain = pdf.toString("latin1");
  const packed = [...plain.matchAll(OBJECT_STREAM)].slice(0, MOST_STREAMS).map((found) => {
    try {
      const stream = pdf.subarray(found.index + found[0].length);
      return inflateSync(stream, { maxOutputLength: MOST_STREAM_BYTES }).toString("latin1");
    } catch {
      return "";
    }
  });
  return [plain, ...packed].reduce((pages, text) => pages + (text.match(PAGE)?.length ?? 0), 0);
}
