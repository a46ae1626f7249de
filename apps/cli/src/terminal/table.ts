import { printable } from "@credalgraph/core/helpers";
import stringWidth from "string-width";
import { paint } from "./output.ts";

/**
 * Lays out rows under a header, with the first `textColumns` to the left and the rest, numbers, to
 * the right. Cells are made safe for a terminal.
 */
export function table(
  header: readonly string[],
  rows: readonly (readonly string[])[],
  { textColumns = 1 } = {},
): string {
  const lines = [header, ...rows].map((row) => header.map((_, i) => printable(row[i] ?? "")));
  const widths = header.map((_, i) => widest(lines.map((cells) => cells[i]!)));
  const [top, ...body] = lines.map((cells) =>
    cells
      .map((cell, i) => pad(cell, widths[i]!, i < textColumns ? "left" : "right"))
      .join("  ")
      .trimEnd(),
  );
  return [paint("bold", top!), ...body].join("\n");
}

/** In a terminal's cells, of which a Chinese character takes two. */
export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, stringWidth(text)), 0);
}

export function pad(text: string, width: number, align: "left" | "right" = "left"): string {
  const gap = " ".repeat(Math.max(0, width - stringWidth(text)));
  return align === "left" ? text + gap : gap + text;
}
