import { inflateSync } from "node:zlib";

const PAGE = /\/Type\s*\/Page(?![a-z])/gi;
const OBJECT_STREAM = /\/Type\s*\/ObjStm[\s\S]{0,200}?stream\r?\n/g;
/** With these, no file takes long to unpack. */
const MOST_STREAMS = 200;
const MOST_STREAM_BYTES = 2 ** 20;

/** About how many pages a PDF has, for an estimate. It gives 0 if it finds none. */
export function countPages(pdf: Buffer): number {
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
