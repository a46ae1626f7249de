import type { Review } from "@credalgraph/server";
import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { contendersFirst, descriptionOf, SHORT_LIST } from "../candidates.ts";
import { useKept } from "../use-kept.ts";
import type { Answers } from "./use-answers.ts";
import { useKeys } from "./use-keys.ts";

interface Props {
  review: Review;
  answers: Answers;
  shortcuts: boolean;
  /** Further buttons. */
  children: ComponentChildren;
}

export const draftKey = ({ id }: Review) => `draft/${id}`;

export function AnswerForm({ review, answers, shortcuts, children }: Props) {
  const { verdict, shown, audited } = review;
  const { candidates, noneOfThese, contenders } = verdict;
  const standing = review.answer ?? "";
  const [{ chosen, typed }, setDraft] = useKept(
    draftKey(review),
    candidates.includes(standing)
      ? { chosen: standing, typed: "" }
      : { chosen: "", typed: standing },
  );
  const [filter, setFilter] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const formId = useId();
  const answer = typed.trim() || chosen;
  const isNew = answer !== "" && answer !== standing;
  const isLong = candidates.length > SHORT_LIST;

  // In an audit, the order would give the verdict away.
  const ordered = audited ? candidates : contendersFirst(verdict);
  const words = filter.toLowerCase().split(/\s+/);
  const listed = ordered.filter((name) => {
    const text = `${name} ${descriptionOf(name, shown.candidates) ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });

  function choose(index: number) {
    setDraft({ chosen: listed[index]!, typed: "" });
    form.current!.querySelectorAll<HTMLElement>("[type=radio]")[index]!.focus();
  }

  function submit(event?: Event) {
    event?.preventDefault();
    if (isNew) answers.save(review, answer);
  }

  /** Enter must not save a choice that the filter hides. */
  function chooseFirstOnEnter(event: TargetedKeyboardEvent<HTMLInputElement>) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    if (listed.length > 0) choose(0);
  }

  const numbered = listed.slice(0, SHORT_LIST).map((_, i) => [i + 1, () => choose(i)]);
  useKeys(shortcuts && !answers.busy, {
    ...Object.fromEntries(numbered),
    enter: submit,
    ...(isLong && { "/": () => form.current!.querySelector("input")!.focus() }),
  });

  return (
    <>
      <form id={formId} ref={form} onSubmit={submit} aria-busy={!!answers.busy}>
        <fieldset disabled={!!answers.busy}>
          <legend>The right answer</legend>
          {isLong && (
            <input
              type="search"
              aria-label="Filter the candidates"
              placeholder={`Filter ${candidates.length} candidates`}
              value={filter}
              onInput={(event) => setFilter(event.currentTarget.value)}
              onKeyDown={chooseFirstOnEnter}
            />
          )}
          <div class={isLong ? "choices scrolls" : "choices"}>
            {listed.map((name, index) => (
              <label class="choice" key={name}>
                <input
                  type="radio"
                  name="answer"
                  checked={name === answer}
                  onChange={() => choose(index)}
                />
                <span>
                  <bdi>{name}</bdi>{" "}
                  <span class="hint">{descriptionOf(name, shown.candidates)}</span>
                </span>
                {isLong && !audited && contenders.includes(name) && (
                  <span class="badge">contender</span>
                )}
                {shortcuts && index < SHORT_LIST && <kbd>{index + 1}</kbd>}
              </label>
            ))}
            {isLong && listed.length === 0 && <p class="hint">No candidate has those words.</p>}
          </div>
          {(noneOfThese !== null || candidates.length === 0) && (
            <label class="field">
              <span class="hint">{candidates.length > 0 ? "Or write it" : "Write it"}</span>
              <input
                type="text"
                value={typed}
                onInput={(event) => setDraft({ chosen, typed: event.currentTarget.value })}
              />
            </label>
          )}
        </fieldset>
      </form>
      <div class="row actions">
        <button type="submit" form={formId} class="primary" disabled={!isNew || !!answers.busy}>
          {answers.busy || (standing ? "Save correction" : "Save answer")}
        </button>
        {children}
        {/* The choice may be scrolled or filtered out of sight. */}
        {isLong && answer && <bdi class="hint chosen">Chosen: {answer}</bdi>}
      </div>
    </>
  );
}
