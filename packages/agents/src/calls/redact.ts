import { printable } from "@credalgraph/core/helpers";

const LONGEST_MESSAGE = 600;
const KEY_SHAPES =
  /\b(?:sk-|AIza|hf_)[\w*-]{8,}|(?<=Bearer |[?&](?:api_?)?key=)[^\s&"']+|(?<=:\/\/)[^\s/@]+(?=@)/g;

/** Makes a message fit to store and show. Servers echo keys in their errors. */
export function redact(message: string, secrets: readonly string[]): string {
  // A client may have found its key in the environment by itself.
  const ambient = Object.entries(process.env).filter(([name]) => name.endsWith("_API_KEY"));
  const keys = [...secrets, ...ambient.map(([, key]) => key).filter(isSecret)];
  const hidden = keys.reduce((text, secret) => text.replaceAll(secret, "[key]"), message);
  const line = hidden
    .slice(0, 4 * LONGEST_MESSAGE)
    .replace(KEY_SHAPES, "[key]")
    .replace(/\s+/g, " ");
  return printable(
    line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE)}…` : line,
  ).trim();
}

/** Shorter values are placeholders, and hiding them would garble a message. */
export function isSecret(key: unknown): key is string {
  return typeof key === "string" && key.length >= 6;
}
