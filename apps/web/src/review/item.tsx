import type { Review } from "@credalgraph/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Time } from "../time.tsx";
import { VerdictView } from "../verdict/verdict-view.tsx";
import { AnswerForm } from "./answer-form.tsx";
import { ClaimsForm } from "./claims-form.tsx";
import { Question } from "./question.tsx";
import { differences } from "./record-draft.ts";
import { RecordForm } from "./record-form.tsx";
import type { FormProps } from "./save-form.tsx";
import { useKeys } from "./use-keys.ts";

/** A review to answer or to correct. */
export function Item({ review, shortcuts, children }: FormProps) {
  // Whoever has seen the panel's answer tends to repeat it, which would flatter the audit.
  const [revealed, setRevealed] = useState(!review.audited);
  useKeys(shortcuts, { v: () => setRevealed(!revealed) });
  const { verdict, history, shown, stages } = review;
  const Form = verdict.fields ? RecordForm : verdict.claims ? ClaimsForm : AnswerForm;
  return (
    <>
      <Question asked={review} instructions={shown.instructions} inReview />
      <Form key={history.length} {...{ review, shortcuts, children }} />
      {history.length > 0 && (
        <ol class="history hint" aria-label="History">
          {history.map(({ at }, i) => (
            <li key={at}>
              <Time at={at} />: <bdi>{describeChange(review, i)}</bdi>
            </li>
          ))}
        </ol>
      )}
      <details open={revealed} onToggle={(event) => setRevealed(event.currentTarget.open)}>
        <summary>
          The panel's verdict{" "}
          {review.audited && <span class="hint">is best left unseen in an audit</span>}
        </summary>
        {revealed && <VerdictView {...{ verdict, stages }} />}
      </details>
    </>
  );
}

/** One step of a review's history. Of a record it names what changed. */
export function describeChange({ verdict, history }: Review, step: number): string {
  const [answer, before] = [history[step]!.answer, history[step - 1]?.answer];
  if (answer === null || !verdict.schema) return answer ?? "taken back";
  return before ? differences(verdict, answer, before, 40).join(", ") : "record filled in";
}

/** Why and when it came to review. */
export function Origin(props: { review: Review; heading?: VNode; shared?: boolean }) {
  const { audited, verdict, createdAt, job } = props.review;
  const reason = audited ? "audit" : verdict.status;
  return (
    <div class="row">
      {props.heading}
      <span class={`badge ${reason}`}>{reason}</span>
      <span class="hint">
        <Time at={createdAt} />
        {job && ` · row ${job.questionId} of a job`}
      </span>
      {props.shared && <span class="badge abstain">Another reviewer has this open</span>}
    </div>
  );
}
