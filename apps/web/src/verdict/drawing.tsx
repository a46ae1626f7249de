import type { Verdict } from "@credalgraph/core";
import { isUsable } from "@credalgraph/core/internal";
import { intervalPlot, shortLabels } from "@credalgraph/eval/interval-plot";
import { type dot, link, plot, ruleX, text } from "@observablehq/plot";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Shapes and not colours, so that everyone can tell the members apart. */
const MARKS = ["●", "▲", "■", "◆", "▼", "★", "✚", "○", "△", "□", "◇", "▽"];
const LETTER_PX = 7.5;
const ROW_PX = 36;

export function Drawing({ verdict }: { verdict: Verdict }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width > 0) frame.current!.replaceChildren(draw(verdict, width));
  }, [verdict, width]);

  return (
    <figure>
      <div
        class="plot"
        ref={frame}
        role="img"
        aria-label="Each candidate's lower and upper probability. The table below has the numbers."
      />
      <figcaption class="hint">
        <ul class="legend">
          {verdict.members.filter(isUsable).map(({ id }) => (
            <li key={id}>
              {markOf(verdict, id)} {id}
            </li>
          ))}
          <li>Bar: lower to upper probability</li>
          {!verdict.expectedCosts && <li>Dashes: what the leader's bar must clear</li>}
        </ul>
      </figcaption>
    </figure>
  );
}

function markOf({ members }: Verdict, id: string): string {
  return MARKS[members.findIndex((member) => member.id === id) % MARKS.length]!;
}

/** The report's drawing, with a shape for each member and names cut to leave room for the bars. */
function draw(verdict: Verdict, width: number): Element {
  const shapes: typeof dot = (marks, { x, y, title } = {}) =>
    text(marks, { x, y, title, text: ({ id }) => markOf(verdict, id) });
  const options = intervalPlot({ dot: shapes, link, ruleX }, verdict);
  const letters = Math.floor(width / 3 / LETTER_PX);
  const rows: number[] = [...options.y!.domain!];
  const labels = shortLabels(
    rows.map((index) => verdict.candidates[index]!),
    letters,
  );
  const label = (index: number) => labels[rows.indexOf(index)]!;
  const drawing = plot({
    ...options,
    width,
    height: 40 + ROW_PX * rows.length,
    marginBottom: 32,
    marginLeft: 20 + LETTER_PX * Math.max(...rows.map((index) => label(index).length)),
    x: { ...options.x, label: null, ticks: width < 480 ? 2 : 5 },
    y: { ...options.y, tickFormat: label },
    style: { fontSize: "13px" },
  });
  drawing.ariaHidden = "true";
  return drawing;
}
