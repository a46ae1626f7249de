// The picture in the results: each set's coverage against its bill, with and without a cascade.
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";

export interface Outcome {
  name: string;
  plain: { coverage: number; share: number };
  staged: { coverage: number; share: number };
}

export function cascadePlot(outcomes: Outcome[]): string {
  const plain = { x: (d: Outcome) => d.plain.share, y: (d: Outcome) => d.plain.coverage };
  const staged = { x: (d: Outcome) => d.staged.share, y: (d: Outcome) => d.staged.coverage };
  const legend = [
    { text: "● Cascade", fill: "#17875a", dx: 0 },
    { text: "● Every useful member at once", fill: "#777", dx: 100 },
  ];
  const svg = Plot.plot({
    document: parseHTML("<!doctype html><html><body></body></html>").document,
    ...{
      width: 860,
      height: 320,
      marginTop: 36,
      marginLeft: 56,
      marginBottom: 46,
      marginRight: 30,
    },
    style: { fontSize: "14px", color: "#222", background: "#fff" },
    x: { domain: [0, 1], tickFormat: "%", label: "Share of the whole panel's bill" },
    y: { domain: [0.6, 1], ticks: 4, tickFormat: "%", grid: true, label: "Certified coverage" },
    marks: [
      Plot.link(outcomes, { x1: plain.x, y1: plain.y, x2: staged.x, y2: staged.y, stroke: "#ccc" }),
      Plot.dot(outcomes, { ...plain, fill: "#777", r: 5 }),
      Plot.dot(outcomes, { ...staged, fill: "#17875a", r: 6 }),
      Plot.text(outcomes, {
        ...staged,
        text: "name",
        textAnchor: "end",
        dx: -11,
        stroke: "#fff",
        fill: "#222",
      }),
      ...legend.map(({ text, fill, dx }) =>
        Plot.text([text], { frameAnchor: "top", textAnchor: "start", fill, dx, dy: -26 }),
      ),
    ],
  });
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  svg.querySelector("style")!.outerHTML =
    "<title>Certified coverage against cost, with and without a cascade</title>";
  return `${svg}\n`;
}
