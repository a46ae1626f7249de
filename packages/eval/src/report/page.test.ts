import { aggregate } from "@credalgraph/core";
import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { intervalPlot } from "./interval-plot.ts";
import { renderPage, SERIES } from "./page.ts";

const MARKUP = '</title></style>"><b>&amp;';

it("shows markup as text wherever text can go", async () => {
  const verdict = aggregate({
    candidates: [MARKUP, "no"],
    members: [
      { id: MARKUP, status: "ok", probabilities: [0.9, 0.1] },
      { id: "b", status: "ok", probabilities: [0.7, 0.3] },
    ],
  });
  const html = await renderPage({
    title: MARKUP,
    intro: [MARKUP, { warning: MARKUP }],
    sections: [
      {
        heading: MARKUP,
        blocks: [
          { columns: [MARKUP], rows: [[MARKUP]], caption: MARKUP },
          { title: MARKUP, caption: MARKUP, plot: (Plot) => intervalPlot(Plot, verdict, "no") },
          {
            caption: "With a legend",
            plot: (Plot) => ({
              color: { legend: true, range: SERIES },
              marks: [Plot.dot([{ x: 1, name: MARKUP }], { x: "x", fill: "name" })],
            }),
          },
        ],
      },
    ],
  });
  const { document } = parseHTML(html);
  expect(html).not.toContain("<b>");
  expect(html).not.toMatch(/<script|<link|src=|href=/);
  for (const selector of ["h1", "h2", "h3", "td", "th", ".warning", "figcaption", "span"]) {
    expect(document.querySelector(selector).textContent, selector).toBe(MARKUP);
  }
  expect(document.querySelectorAll('.wide [aria-label="link"] path')).toHaveLength(2);
  expect(document.querySelectorAll(".wide > svg circle, .wide > figure > svg circle")).toHaveLength(
    5,
  );
});
