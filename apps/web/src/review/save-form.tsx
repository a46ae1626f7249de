import type { Review } from "@credalgraph/server";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useKept } from "../use-kept.ts";
import { draftKey, useAnswers } from "./use-answers.ts";

/** What the form for each kind of question takes. */
export interface FormProps {
  review: Review;
  shortcuts: boolean;
  /** Buttons to stand beside Save. */
  children: ComponentChildren;
}

/** A draft belongs to the answer that stood when it was begun. Over a later one it must be restored. */
export function useDraft<T>(review: Review, start: T) {
  const revision = review.history.length;
  const [kept, keep] = useKept(draftKey(review), { revision, draft: start });
  const setDraft = (draft: T) => keep({ revision, draft });
  const restore = kept.revision !== revision && (() => setDraft(kept.draft));
  return [restore ? start : kept.draft, setDraft, restore] as const;
}

interface Props extends Pick<FormProps, "review" | "children"> {
  legend: string;
  /** False while there is nothing to save. */
  onSave: (() => void) | false;
  restore: (() => void) | false;
  actions: ComponentChildren;
}

export function SaveForm({ review, legend, onSave, restore, actions, children }: Props) {
  const { busy } = useAnswers();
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
        {restore && (
          <button type="button" disabled={!!busy} onClick={restore}>
            Restore my draft
          </button>
        )}
        {actions}
      </div>
    </>
  );
}
