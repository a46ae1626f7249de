import { printable } from "@credalgraph/core/helpers";

const LONGEST_MESSAGE = 600;
const KEY_SHAPES =
  /\b(?:sk-|AIza|hf_)[\w*-]{8,}|(?<=Bearer |[?&](?:api_?)?key=)[^\s&"']+|(?<=:\/\/)[^\s/@]+(?=@)/g;

/** Makes a message fit to store and show. Servers echo keys in their errors. */
export function redact(message: string, secrets: readonly string[]): string {
  // A client may have found its key in the environment by itself.
  const ambient = Object.entries(process.env).filter(([name]) => name.endsWith("_API_KEY"));
  const keys = [...secrets, ...ambient.map(([, key]) => key).filter(isSecret)];
  const line = hideKeys(message, keys)
    .slice(0, 4 * LONGEST_MESSAGE)
    .replace(KEY_SHAPES, "[key]")
    .replace(/\s+/g, " ");
  return printable(
    line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE)}…` : line,
  ).trim();
}

export function hideKeys(message: string, keys: Iterable<string>): string {
  return [...keys].reduce((text, key) => text.replaceAll(key, "[key]"), message);
}

/** The keys among a request's headers. */
export function keysIn(headers: readonly [name: string, value: unknown][]): string[] {
  return headers
    .filter(([name]) => /(authorization|key|token|secret)$/i.test(name))
    .map(([, value]) => String(value ?? "").replace(/^(Bearer|Basic|Token) /i, ""))
    .filter(isSecret);
}

/** Shorter values are placeholders, and hiding them would garble a message. */
export function isSecret(key: unknown): key is string {
  return typeof key === "string" && key.length >= 6;
}
