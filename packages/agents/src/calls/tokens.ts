import { sum } from "@credalgraph/core/helpers";

/** Round figures for English text. */
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_IMAGE = 1000;

/** About how many tokens the text and images in a value make. */
export function tokensIn(value: unknown): number {
  if (typeof value === "object" && value !== null) {
    if ("type" in value && /^image/.test(String(value.type))) return TOKENS_PER_IMAGE;
    const keys = Array.isArray(value) ? "" : Object.keys(value).join(" ");
    return sum([keys, ...Object.values(value)].map(tokensIn));
  }
  return typeof value === "string" ? Math.ceil(Buffer.byteLength(value) / BYTES_PER_TOKEN) : 0;
}
