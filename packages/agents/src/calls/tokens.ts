import { sum } from "@credalgraph/core/helpers";
import { readAttachment } from "../ballot/attachments.ts";
import { countPages } from "./pages.ts";

/** Round figures for English text. */
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1000;
/** Providers charge for a page's text and for its picture. */
const TOKENS_PER_PAGE = 2000;
/** For a file whose pages cannot be counted, and for one that is only linked. */
const BYTES_PER_PAGE = 50_000;
const PAGES_UNSEEN = 10;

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
