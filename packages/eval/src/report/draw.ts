import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Figure } from "./page.ts";

const WIDTHS = { wide: 900, narrow: 358 };

/** A figure as inline SVG, with any legend. It is drawn for each width, since scaling shrinks its text. */
export function drawFigure({ plot }: Figure): string {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const drawings = Object.entries(WIDTHS).map(([name, width]) => {
    const own = plot(Plot, name === "narrow");
    return `<div class="${name}">${Plot.plot({ width, style: { fontSize: "12px" }, ...own, document })}</div>`;
  });
  return drawings.join("");
}
