import type { Verdict } from "@credalgraph/core";
import { isUsable } from "@credalgraph/core/internal";
import { intervalPlot } from "@credalgraph/eval/interval-plot";
import { type dot, link, plot, ruleX, text } from "@observablehq/plot";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Shapes and not colours, so that everyone can tell the members apart. */
const MARKS = ["●", "▲", "■", "◆", "▼", "★", "✚", "○", "△", "□", "◇", "▽"];
const LETTER_PX = 7.5;
const ROW_PX = 36;
/** A difference in probability that is too small to see. */
const UNSEEN = 0.005;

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
        aria-label="Each candidate's lower and upper bound. The table below has the numbers."
      />
      <figcaption class="hint">
        <ul class="legend">
          {verdict.members.filter(isUsable).map(({ id }) => (
            <li key={id}>
              {markOf(verdict, id)} {id}
            </li>
          ))}
          <li>Bar: lower to upper {verdict.threshold?.uncalibrated ? "score" : "probability"}</li>
          {!verdict.expectedCosts && <li>Dashes: what the leader's bar must clear</li>}
        </ul>
        {noteOnBars(verdict)}
      </figcaption>
    </figure>
  );
}

/** A profile's bars are not the span of the marks, which would otherwise look like a fault. */
function noteOnBars({ threshold, cascade, bounds, members }: Verdict): string | undefined {
  if (threshold?.uncalibrated)
    return "The profile was fitted without labels. Its scores rank questions, and are no probabilities.";
  if (cascade?.reference !== undefined)
    return `The bars are about what ${cascade.reference} would answer, not about what is right.`;
  const stated = members
    .filter(isUsable)
    .flatMap(({ probabilities, lower, possibility, byOrder }) =>
      lower || possibility
        ? []
        : (byOrder ?? [{ probabilities }]).map((each) => each.probabilities ?? []),
    );
  const isOutside = bounds.some(
    ({ lower, upper }, i) =>
      stated.every((marks) => marks[i]! > lower + UNSEEN) ||
      stated.every((marks) => marks[i]! < upper - UNSEEN),
  );
  if (stated.length === 0 || !isOutside) return undefined;
  return "The bars are calibrated by how often these members were right before, so they can lie outside the members' own marks.";
}

function markOf({ members }: Verdict, id: string): string {
  return MARKS[members.findIndex((member) => member.id === id) % MARKS.length]!;
}

/** The report's drawing, with a shape for each member and names cut to leave room for the bars. */
function draw(verdict: Verdict, width: number): Element {
  const shapes: typeof dot = (marks, { x, y, title } = {}) =>
    text(marks, { x, y, title, text: ({ id }) => markOf(verdict, id) });
  const letters = Math.floor(width / 3 / LETTER_PX);
  const options = intervalPlot({ dot: shapes, link, ruleX }, verdict, undefined, letters);
  const drawing = plot({
    ...options,
    width,
    height: 40 + ROW_PX * [...options.y!.domain!].length,
    marginBottom: 32,
    x: { ...options.x, label: null, ticks: width < 480 ? 2 : 5 },
    style: { fontSize: "13px" },
  });
  drawing.ariaHidden = "true";
  return drawing;
}
