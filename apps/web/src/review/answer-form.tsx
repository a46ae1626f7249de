import type { TargetedKeyboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { descriptionOf, favouritesFirst, SHORT_LIST, standouts } from "../candidates.ts";
import { type FormProps, SaveForm, useDraft } from "./save-form.tsx";
import { useAnswers } from "./use-answers.ts";
import { useKeys } from "./use-keys.ts";

type Draft = { chosen?: string; typed?: string };

export function AnswerForm({ review, shortcuts, children }: FormProps) {
  const answers = useAnswers();
  const { verdict, shown, audited } = review;
  const { candidates, noneOfThese } = verdict;
  const standing = review.answer ?? "";
  const start = candidates.includes(standing) ? { chosen: standing } : { typed: standing };
  const [{ chosen = "", typed = "" }, setDraft, restore] = useDraft<Draft>(review, start);
  const [filter, setFilter] = useState("");
  const form = useRef<HTMLDivElement>(null);
  const answer = typed.trim() || chosen;
  const isNew = answer !== "" && answer !== standing;
  const isLong = candidates.length > SHORT_LIST;

  // In an audit, the order would give the verdict away.
  const ordered = audited ? candidates : favouritesFirst(verdict);
  const badged = isLong && !audited ? standouts(verdict) : [];
  const words = filter.toLowerCase().split(/\s+/);
  const listed = ordered.filter((name) => {
    const text = `${name} ${descriptionOf(name, shown.candidates) ?? ""}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });

  function choose(index: number) {
    setDraft({ chosen: listed[index]! });
    form.current!.querySelectorAll<HTMLElement>("[type=radio]")[index]!.focus();
  }

  const onSave = isNew && (() => answers.save(review, answer));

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
    enter: onSave || (() => {}),
    ...(isLong && { "/": () => form.current!.querySelector("input")!.focus() }),
  });

  // The choice may be scrolled or filtered out of sight.
  const reminder = isLong && answer && <bdi class="hint chosen">Chosen: {answer}</bdi>;
  return (
    <SaveForm
      legend="The right answer"
      {...{ review, onSave, restore }}
      actions={[children, reminder]}
    >
      <div ref={form}>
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
                <bdi>{name}</bdi> <span class="hint">{descriptionOf(name, shown.candidates)}</span>
              </span>
              {badged.includes(name) && <span class="badge">contender</span>}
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
      </div>
    </SaveForm>
  );
}
