import type { Review } from "@credalgraph/server";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Answers } from "./use-answers.ts";

/** What the form for each kind of question takes. */
export interface FormProps {
  review: Review;
  answers: Answers;
  shortcuts: boolean;
  /** Buttons to stand beside Save. */
  children: ComponentChildren;
}

/** A draft belongs to the answer that stood when it was begun, and is not shown over a later one. */
export const draftKey = ({ id, history }: Review) => `draft/${id}/${history.length}`;

interface Props extends Pick<FormProps, "review" | "answers"> {
  legend: string;
  /** False while there is nothing to save. */
  onSave: (() => void) | false;
  actions: ComponentChildren;
  children: ComponentChildren;
}

export function SaveForm({ review, answers: { busy }, legend, onSave, actions, children }: Props) {
  const id = useId();
  function submit(event: Event) {
    event.preventDefault();
    if (onSave) onSave();
  }
  return (
    <>
      <form id={id} onSubmit={submit} aria-busy={!!busy}>
        <fieldset disabled={!!busy}>
          <legend>{legend}</legend>
          {children}
        </fieldset>
      </form>
      <div class="row actions">
        <button type="submit" form={id} class="primary" disabled={!onSave || !!busy}>
          {busy || (review.answer === null ? "Save answer" : "Save correction")}
        </button>
        {actions}
      </div>
    </>
  );
}
