import type { Review } from "@credalgraph/server";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { VerdictView } from "../verdict/verdict-view.tsx";
import { AnswerForm } from "./answer-form.tsx";
import { Question } from "./question.tsx";
import { RecordForm } from "./record-form.tsx";
import type { Answers } from "./use-answers.ts";
import { useKeys } from "./use-keys.ts";

interface Props {
  review: Review;
  answers: Answers;
  shortcuts: boolean;
  /** Buttons to stand beside Save. */
  children: ComponentChildren;
}

/** A review to answer or to correct. */
export function Item({ review, answers, shortcuts, children }: Props) {
  // Whoever has seen the panel's answer tends to repeat it, which would flatter the audit.
  const [revealed, setRevealed] = useState(!review.audited);
  useKeys(shortcuts, { v: () => setRevealed(!revealed) });
  const Form = review.verdict.fields ? RecordForm : AnswerForm;
  return (
    <>
      <Question review={review} />
      <Form key={review.history.length} {...{ review, answers, shortcuts, children }} />
      {review.history.length > 0 && (
        <ol class="history hint" aria-label="History">
          {review.history.map(({ answer, at }) => (
            <li key={at}>
              <Time at={at} />: {answer === null ? "taken back" : <bdi>{answer}</bdi>}
            </li>
          ))}
        </ol>
      )}
      <details open={revealed} onToggle={(event) => setRevealed(event.currentTarget.open)}>
        <summary>
          The panel's verdict{" "}
          {review.audited && <span class="hint">is best left unseen in an audit</span>}
        </summary>
        {revealed && <VerdictView verdict={review.verdict} />}
      </details>
    </>
  );
}

/** Why and when it came to review. */
export function Origin({ review: { audited, verdict, createdAt, job } }: { review: Review }) {
  const reason = audited ? "audit" : verdict.status;
  return (
    <>
      <span class={`badge ${reason}`}>{reason}</span>
      <span class="hint">
        <Time at={createdAt} />
        {job && ` · row ${job.questionId} of a job`}
      </span>
    </>
  );
}

export function Time({ at }: { at: string }) {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return <time dateTime={at}>{new Date(at).toLocaleString([], style)}</time>;
}
