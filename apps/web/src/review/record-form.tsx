import type { Verdict } from "@credalgraph/core";
import {
  type Field,
  fieldsOf,
  isWithin,
  type List,
  leadingRecord,
  NOT_STATED,
  valueAt,
} from "@credalgraph/core/kinds/record";
import type { Review } from "@credalgraph/server";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useKept } from "../use-kept.ts";
import { draftKey } from "./answer-form.tsx";
import type { Answers } from "./use-answers.ts";

interface Props {
  review: Review;
  answers: Answers;
  /** Further buttons. */
  children: ComponentChildren;
}

/** An input for each field of a record. */
export function RecordForm({ review, answers, children }: Props) {
  const { verdict, audited } = review;
  const fields = fieldsOf(verdict.schema!);
  const standing = fields.map((field) => startingValue(review, field));
  const [typed, setTyped] = useKept(draftKey(review), standing);
  const formId = useId();
  const isNew = review.answer === null || typed.some((value, i) => value !== standing[i]);
  const isReady = isNew && typed.every((value) => value.trim());

  function submit(event: Event) {
    event.preventDefault();
    const entries = fields.map(({ name }, i) => [name, typed[i]]);
    if (isReady) answers.save(review, JSON.stringify(Object.fromEntries(entries)));
  }

  return (
    <>
      <form id={formId} onSubmit={submit} aria-busy={!!answers.busy}>
        <fieldset class="stack" disabled={!!answers.busy}>
          <legend>The right record</legend>
          {fields.map((field, i) => (
            <label class="field" key={field.name}>
              <span>
                <bdi>{field.name}</bdi> <span class="hint">{field.description}</span>{" "}
                {!audited && verdict.unsure!.some((name) => isWithin(name, field.name)) && (
                  <span class="badge abstain">unsure</span>
                )}
              </span>
              <input
                type="text"
                list={`${formId}-${i}`}
                value={typed[i]}
                onInput={(event) => setTyped(typed.with(i, event.currentTarget.value))}
              />
              <datalist id={`${formId}-${i}`}>
                {suggestions(field, audited ? undefined : verdict.fields![field.name]).map(
                  (value) => (
                    <option key={value} value={value} />
                  ),
                )}
              </datalist>
            </label>
          ))}
          <p class="hint">Write “{NOT_STATED}” where the document gives no value.</p>
        </fieldset>
      </form>
      <div class="row actions">
        <button type="submit" form={formId} class="primary" disabled={!isReady || !!answers.busy}>
          {answers.busy || (review.answer === null ? "Save answer" : "Save correction")}
        </button>
        {children}
      </div>
    </>
  );
}

/** The answer that stands, or else what the panel accepted. In an audit that would sway the reviewer. */
function startingValue({ answer, audited, verdict }: Review, { name, type }: Field | List): string {
  const isUnsure = verdict.unsure!.some((each) => isWithin(each, name));
  // A list is long to type, so even an unsure one starts as the members have it.
  if (answer === null && (audited || (isUnsure && type !== "list"))) return "";
  const value = valueAt(answer === null ? leadingRecord(verdict).value : JSON.parse(answer), name);
  return type === "list" ? JSON.stringify(value ?? []) : String(value ?? "") || NOT_STATED;
}

function suggestions(field: Field | List, verdict: Verdict | undefined): string[] {
  if (field.type === "list") return [];
  const stated = verdict?.candidates.filter((candidate) => candidate !== verdict.noneOfThese) ?? [];
  return [...new Set([...stated, ...field.options.map(({ answer }) => answer), NOT_STATED])];
}
