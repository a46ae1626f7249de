import { whole } from "@credalgraph/eval/format";
import type { Taken } from "@credalgraph/server";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AuditFigures } from "../overview/audit-figures.tsx";
import { usePanel } from "../panel-context.ts";
import { useKept } from "../use-kept.ts";
import { Item, Origin } from "./item.tsx";
import { useAnswers } from "./use-answers.ts";
import { useKeys } from "./use-keys.ts";
import { useQueue } from "./use-queue.ts";

const KEYS = [
  ["1–9", "chooses a candidate"],
  ["Enter", "saves"],
  ["U", "undoes the last save"],
  ["J", "skips"],
  ["K", "goes back"],
  ["V", "shows or hides the panel's verdict"],
  ["/", "filters a long list of candidates"],
];

export function ReviewView() {
  const { panel, status, notify } = usePanel();
  const answers = useAnswers();
  const { taken, problem, canGoBack, skip, back } = useQueue();
  const [shortcuts, setShortcuts] = useKept("shortcuts", true);
  useKeys(shortcuts, { j: skip, k: back, u: answers.undo });
  const review = taken?.review;
  return (
    <div class="columns review">
      {review ? (
        <div class="card item" key={review.id}>
          <Origin review={review} heading={<Heading {...taken} />} shared={taken.shared} />
          <Item {...{ review, shortcuts }}>
            <button type="button" disabled={!canGoBack || !!answers.busy} onClick={back}>
              Back
            </button>
            <button type="button" disabled={taken.waiting < 2 || !!answers.busy} onClick={skip}>
              Skip
            </button>
          </Item>
        </div>
      ) : (
        <div class="card">
          <Empty isLoaded={!!taken} problem={problem} />
        </div>
      )}
      <div class="stack">
        {status && (
          <section class="card" aria-label="Audit">
            <AuditFigures {...{ panel, status, notify }} />
          </section>
        )}
        <section class="card keys" aria-label="Keys">
          <label>
            <input type="checkbox" checked={shortcuts} onChange={() => setShortcuts(!shortcuts)} />{" "}
            <b>Keyboard shortcuts</b>
          </label>
          <div class="hint">
            {KEYS.map(([key, does]) => (
              <p key={key}>
                <kbd>{key}</kbd> {does}
              </p>
            ))}
          </div>
        </section>
      </div>
    </div>
  );
}

function Heading({ position, waiting }: Taken) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h2 tabIndex={-1} ref={heading}>
      {whole(position)} of {whole(waiting)} waiting
    </h2>
  );
}

function Empty({ isLoaded, problem }: { isLoaded: boolean; problem: string }) {
  useLayoutEffect(() => void (problem && scrollTo(0, 0)), [problem]);
  if (problem) {
    return (
      <p class="problem" role="alert">
        The next item could not be loaded. {problem} This page keeps trying.
      </p>
    );
  }
  if (!isLoaded) return <p role="status">Loading…</p>;
  return (
    <div>
      <h2>Nothing waits for review</h2>
      <p class="hint">
        Verdicts that are not accepted appear here, and so does the audit's sample.
      </p>
    </div>
  );
}
