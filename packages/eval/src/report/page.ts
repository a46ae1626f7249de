import { printable } from "@credalgraph/core/helpers";
import type * as Plot from "@observablehq/plot";
import { STYLE } from "./style.ts";

export interface Page {
  title: string;
  /** Shown under the title. */
  intro?: Block[];
  sections: { heading: string; blocks: Block[] }[];
}

/** A string is a paragraph. All text is shown as it is, never read as markup. */
export type Block = string | { warning: string } | Table | Figure;

export interface Table {
  columns: string[];
  rows: string[][];
  /** How many columns, from the left, hold words. The rest hold figures. The default is 1. */
  textColumns?: number;
  caption?: string;
}

export interface Figure {
  /** Is handed Observable Plot, so that only a page that is rendered pays for loading it. */
  plot: (library: typeof Plot, isNarrow: boolean) => Plot.PlotOptions;
  caption: string;
  title?: string;
}

/** Colours that read well in both themes. For a Plot scale: `color: { range: SERIES }`. */
export const SERIES = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `var(--series-${n})`);

/** A figure is drawn for each width, since scaling shrinks its text. */
const WIDTHS = { wide: 900, narrow: 358 };
const PLOT_DEFAULTS = { style: { fontSize: "12px" }, marginBottom: 40 };

/** One HTML document that needs no script, no network and no other file. */
export async function renderPage({ title, intro = [], sections }: Page): Promise<string> {
  const [library, { parseHTML }] = await Promise.all([
    import("@observablehq/plot"),
    import("linkedom"),
  ]);
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  const drawFigure = ({ plot }: Figure) =>
    Object.entries(WIDTHS).map(([name, width]) => {
      const options = { width, ...PLOT_DEFAULTS, ...plot(library, name === "narrow"), document };
      return `<div class="${name}">${library.plot(options)}</div>`;
    });
  const render = (block: Block) => {
    if (typeof block === "string") return element("p", block);
    if ("warning" in block) return element("p", block.warning, 'class="warning"');
    if ("columns" in block) return table(block);
    const heading = block.title === undefined ? "" : element("h3", block.title);
    return `<figure>${heading}${drawFigure(block).join("")}${element("figcaption", block.caption)}</figure>`;
  };
  const body = sections.map(({ heading, blocks }) => {
    return `<section>\n${[element("h2", heading), ...blocks.map(render)].join("\n")}\n</section>`;
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", title)}
<style>${STYLE}</style>
</head>
<body>
<main>
${[element("h1", title), ...intro.map(render), ...body].join("\n")}
</main>
</body>
</html>
`;
}

function table({ columns, rows, textColumns = 1, caption }: Table): string {
  const row = (tag: string, cells: string[]) => {
    const kind = (column: number) =>
      `data-column="${escapeHtml(columns[column]!)}"${column < textColumns ? "" : ' class="number"'}`;
    return `<tr>${cells.map((cell, column) => element(tag, cell, kind(column))).join("")}</tr>`;
  };
  const body = rows.map((cells) => row("td", cells)).join("\n");
  const note = caption === undefined ? "" : element("p", caption, 'class="note"');
  return `<div class="table${columns.length > 3 ? " stacks" : ""}"><table><thead>${row("th", columns)}</thead><tbody>\n${body}\n</tbody></table></div>${note}`;
}

function element(tag: string, text: string, attributes = ""): string {
  return `<${tag}${attributes && ` ${attributes}`}>${escapeHtml(text)}</${tag}>`;
}

/** Text as HTML shows it. Line breaks stay, and other control characters are spelled out. */
export function escapeHtml(text: string): string {
  return text
    .split(/\r?\n/)
    .map(printable)
    .join("\n")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
