import { printable } from "@credalgraph/core/helpers";
import type { Table } from "@credalgraph/eval/internal";
import stringWidth from "string-width";
import { paint } from "./output.ts";

/** Lays out words to the left and figures to the right. All text is made safe for a terminal. */
export function table({ columns, rows, textColumns = 1, caption }: Table): string {
  const lines = [columns, ...rows].map((row) => columns.map((_, i) => printable(row[i] ?? "")));
  const widths = columns.map((_, i) => widest(lines.map((cells) => cells[i]!)));
  const [top, ...body] = lines.map((cells) =>
    cells
      .map((cell, i) => pad(cell, widths[i]!, i < textColumns ? "left" : "right"))
      .join("  ")
      .trimEnd(),
  );
  const notes = caption?.split("\n").map((line) => paint("dim", printable(line))) ?? [];
  return [paint("bold", top!), ...body, ...notes].join("\n");
}

/** In a terminal's cells, of which a Chinese character takes two. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, stringWidth(text)), 0);
}

export function pad(text: string, width: number, align: "left" | "right" = "left"): string {
  const gap = " ".repeat(Math.max(0, width - stringWidth(text)));
  return align === "left" ? text + gap : gap + text;
}
