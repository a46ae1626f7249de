import { once } from "node:events";
import { styleText } from "node:util";
import { printable } from "@credalgraph/core/helpers";

/** A text that is left out where it is empty or false. */
type Part = string | false | null | undefined;

export function lines(parts: readonly Part[]): string {
  return parts.filter(Boolean).join("\n");
}

export function paragraphs(parts: readonly Part[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** What `printable` spells out is a JSON escape too, so the value is unchanged. */
export function json(value: unknown): string {
  const text = JSON.stringify(value);
  // Nearly all of it is ASCII, which is quicker to tell than to search.
  return Buffer.byteLength(text) === text.length && !text.includes("\x7f") ? text : printable(text);
}

/** Writes a line of the result to stdout, and waits if its reader is slow. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

/** Says something that is no part of the result, on stderr. */
export function note(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function warn(text: string): void {
  note(`Warning: ${printable(text)}`);
}

/** Colours text for stdout, unless that is a pipe or `NO_COLOR` is set. */
export function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const colourful = process.stdout.isTTY && process.stdout.hasColors();
  return colourful ? styleText(style, text) : text;
}
