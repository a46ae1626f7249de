import { messageOf, quote } from "@credalgraph/core/helpers";
import type { Review } from "@credalgraph/server";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Api, hasCode } from "../api.ts";
import type { Notify } from "../notice.tsx";
import { forget } from "../use-kept.ts";
import { draftKey } from "./answer-form.tsx";
import { titleOf } from "./question.tsx";

/** Gets the review as it now is, or nothing if someone else has answered or deleted it. */
type OnChange = (id: string, now: Review | undefined) => Promise<void> | void;

export type Answers = ReturnType<typeof useAnswers>;

/** Saving and undoing answers, each with a notice that names its item. */
export function useAnswers(api: Api, notify: Notify) {
  const [busy, setBusy] = useState("");
  const running = useRef<Promise<void>>();
  const lastUndo = useRef<() => void>();
  const onChange = useRef<OnChange>();

  /** One step at a time, so that a key held down cannot answer twice. The form is locked meanwhile. */
  function step(label: string, work: () => Promise<void>): void {
    if (running.current) return;
    setBusy(label);
    running.current = work().finally(() => {
      running.current = undefined;
      setBusy("");
    });
  }

  /** For a notice's button, which may be pressed while the next item loads. */
  function offer(label: string, work: () => Promise<void>) {
    let pressed = false;
    const run = async () => {
      if (pressed) return;
      pressed = true;
      while (running.current) await running.current;
      step("Saving…", work);
    };
    return { label, run };
  }

  async function write(
    review: Review,
    answer: string | null,
    revision: number | undefined,
    isUndo = false,
  ) {
    const title = titleOf(review);
    lastUndo.current = undefined;
    notify(undefined);
    let now: Review | undefined;
    try {
      const saved = await api.answer(review.id, answer, revision);
      const before = saved.history.at(-2)?.answer ?? null;
      const undo = () => write(saved, before, saved.history.length, true);
      const action = isUndo ? undefined : offer("Undo", undo);
      const text =
        saved.answer === null
          ? `The answer to ${title} is taken back, and it waits again.`
          : `${isUndo ? "Restored" : "Saved"} ${quote(saved.answer)} for ${title}.`;
      notify({ tone: "done", text, action });
      lastUndo.current = action?.run;
      now = saved;
    } catch (error) {
      const isTaken = hasCode(error, "already-answered");
      const isFinal = isTaken || hasCode(error, "not-found");
      // Without a refusal, the write may have arrived and only its response been lost.
      const isRefused =
        isFinal || hasCode(error, "invalid-answer", "invalid-input", "unauthorized");
      const what =
        answer === null ? `Taking back the answer to ${title}` : `${quote(answer)} for ${title}`;
      const text = `${what} ${isRefused ? "was not" : "may not be"} saved. ${messageOf(error)}`;
      const mine =
        isTaken && answer !== null && offer("Use mine", () => write(review, answer, undefined));
      const again = !isRefused && offer("Try again", () => write(review, answer, revision, isUndo));
      notify({ tone: "failed", text, action: mine || again || undefined });
      if (!isFinal) return;
    }
    forget(draftKey(review));
    await onChange.current?.(review.id, now);
  }

  return {
    busy,
    step,
    onChange,
    save: (review: Review, answer: string | null) =>
      step("Saving…", () => write(review, answer, review.history.length)),
    undo: () => lastUndo.current?.(),
  };
}

/** Lets the view on screen follow each change. The form stays locked until it has. */
export function useChanges({ onChange }: Answers, follow: OnChange): void {
  useLayoutEffect(() => {
    onChange.current = follow;
    return () => {
      onChange.current = undefined;
    };
  });
}
