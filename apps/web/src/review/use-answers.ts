import { messageOf, printable, quote } from "@credalgraph/core/helpers";
import type { Review } from "@credalgraph/server";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasCode, reviewer } from "../api.ts";
import { usePanel } from "../panel-context.ts";
import { titleOf } from "./question.tsx";
import { differences, withEveryField } from "./record-draft.ts";

/** Gets the review as it now is, or nothing if someone else has answered or deleted it. */
type OnChange = (id: string, now: Review | undefined) => Promise<void> | void;

interface Change {
  /** As the reviewer saw it. No answer that was given since is replaced. */
  review: Review;
  answer: string | null;
  isUndo?: boolean;
  onInvalid?: ((problem: string) => void) | undefined;
}

export const AnswersContext = createContext<ReturnType<typeof useAnswersState>>(undefined!);

export const useAnswers = () => useContext(AnswersContext);

export const draftKey = ({ id }: Review) => `draft/${id}`;

/** Saving and undoing answers, each with a notice that names its item. */
export function useAnswersState() {
  const { api, notify } = usePanel();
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

  async function write(change: Change) {
    const { review, answer } = change;
    lastUndo.current = undefined;
    notify(undefined);
    let now: Review | undefined;
    try {
      const sent = answer && withEveryField(review.verdict, answer);
      now = await api.answer(review.id, sent, review.history.length);
      tellSaved(change, now);
      if (answer !== null && !change.isUndo) sessionStorage.removeItem(draftKey(review));
    } catch (error) {
      await tellFailed(change, error);
      if (!hasCode(error, "already-answered", "not-found")) return;
    }
    await onChange.current?.(review.id, now);
  }

  function tellSaved({ review, isUndo }: Change, saved: Review) {
    const { answer, history } = saved;
    const title = titleOf(review);
    // The server takes an answer that stands already as no change, and that is another's to undo.
    if (history.length === review.history.length || history.at(-1)!.reviewer !== reviewer)
      return notify({
        tone: "done",
        text: `The same already stands for ${title}, so nothing changed.`,
      });
    const undo = { review: saved, answer: history.at(-2)?.answer ?? null, isUndo: true };
    const action = isUndo ? undefined : offer("Undo", () => write(undo));
    const text =
      answer === null
        ? `The answer to ${title} is taken back, and it waits again.`
        : `${isUndo ? "Restored" : "Saved"} ${nameOf(review, answer)} for ${title}.`;
    lastUndo.current = action?.run;
    return notify({ tone: "done", text, action });
  }

  async function tellFailed(change: Change, error: unknown) {
    const { review, answer, isUndo, onInvalid } = change;
    if (hasCode(error, "invalid-answer")) onInvalid?.(messageOf(error));
    const isTaken = hasCode(error, "already-answered");
    const theirs = isTaken ? await api.review(review.id).catch(() => undefined) : undefined;
    // Without a refusal, the write may have arrived and only its response been lost.
    const isRefused =
      isTaken || hasCode(error, "not-found", "invalid-answer", "invalid-input", "unauthorized");
    const what =
      answer === null ? "Taking back the answer to" : `${nameOf(review, answer, "The")} for`;
    const why = (theirs && answer && describeRival(theirs, answer)) || messageOf(error);
    const isOverruled = isTaken && answer !== null && !isUndo;
    const mine =
      isOverruled && theirs && offer("Use mine", () => write({ review: theirs, answer }));
    const again = !isRefused && offer("Try again", () => write(change));
    const kept = isOverruled ? " Your draft is kept with the item, under Answered." : "";
    const text = `${what} ${titleOf(review)} ${isRefused ? "was not" : "may not be"} saved. ${why}${kept}`;
    notify({ tone: "failed", text, action: mine || again || undefined });
  }

  return {
    busy,
    step,
    onChange,
    save: (review: Review, answer: string | null, onInvalid?: Change["onInvalid"]) =>
      step("Saving…", () => write({ review, answer, onInvalid })),
    undo: () => lastUndo.current?.(),
  };
}

function nameOf({ verdict }: Review, answer: string, article = "the"): string {
  return verdict.schema ? `${article} record` : quote(answer);
}

/** The answer that stands in the way of this one. None of it is cut, since "Use mine" replaces it. */
function describeRival({ verdict, answer }: Review, mine: string): string | undefined {
  if (answer === null) return undefined;
  if (verdict.schema)
    return `Another record stands, with ${differences(verdict, answer, mine, Infinity).join(", ")}.`;
  return `It was answered ${printable(JSON.stringify(answer))} in the meantime, and that stands.`;
}

/** Lets the view on screen follow each change. The form stays locked until it has. */
export function useChanges(follow: OnChange): void {
  const { onChange } = useAnswers();
  useLayoutEffect(() => {
    onChange.current = follow;
    return () => {
      onChange.current = undefined;
    };
  });
}
