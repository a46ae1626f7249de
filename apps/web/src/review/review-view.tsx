import { whole } from "@credalgraph/eval/format";
import type { PanelStatus, PanelView, Review, Taken } from "@credalgraph/server";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../api.ts";
import type { Notify } from "../notice.tsx";
import { AuditFigures } from "../overview/audit-figures.tsx";
import { useKept } from "../use-kept.ts";
import { Item, Origin } from "./item.tsx";
import type { Answers } from "./use-answers.ts";
import { useKeys } from "./use-keys.ts";
import { useQueue } from "./use-queue.ts";

export interface ViewProps {
  panel: PanelView;
  api: Api;
  answers: Answers;
  notify: Notify;
}

export function ReviewView(props: ViewProps & { status: PanelStatus | undefined }) {
  const { panel, status, api, answers, notify } = props;
  const { taken, problem, canGoBack, skip, back } = useQueue(
    panel.name,
    status?.waiting,
    api,
    answers,
    notify,
  );
  const [shortcuts, setShortcuts] = useKept("shortcuts", true);
  useKeys(shortcuts, { j: skip, k: back, u: answers.undo });
  const review = taken?.review;
  return (
    <div class="columns review">
      {review ? (
        <div class="card item" key={review.id}>
          <Heading {...taken} review={review} />
          <Item {...{ review, answers, shortcuts }}>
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
            <p>
              <kbd>1</kbd>–<kbd>9</kbd> choose, and <kbd>Enter</kbd> saves
            </p>
            <p>
              <kbd>U</kbd> undoes the last save
            </p>
            <p>
              <kbd>J</kbd> skips, and <kbd>K</kbd> goes back
            </p>
            <p>
              <kbd>V</kbd> shows or hides the panel's verdict
            </p>
            <p>
              <kbd>/</kbd> filters a long list of candidates
            </p>
          </div>
        </section>
      </div>
    </div>
  );
}

function Heading({ review, position, waiting, shared }: Taken & { review: Review }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div class="row">
      <h2 tabIndex={-1} ref={heading}>
        {whole(position)} of {whole(waiting)} waiting
      </h2>
      <Origin review={review} />
      {shared && <span class="badge abstain">Another reviewer has this open</span>}
    </div>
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
