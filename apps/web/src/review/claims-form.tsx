import { kindOf } from "@credalgraph/core/kinds";
import { counted } from "@credalgraph/eval/format";
import type { Review } from "@credalgraph/server";
import { Sources } from "./question.tsx";
import { type FormProps, SaveForm, useDraft } from "./save-form.tsx";
import { useAnswers } from "./use-answers.ts";

/** Whether each claim is supported, beside the sources. Those that the panel accepted are folded away. */
export function ClaimsForm({ review, children }: FormProps) {
  const answers = useAnswers();
  const { verdict, answer, ground } = review;
  const start = startingMarks(review);
  const [marks, setMarks, restore] = useDraft(review, start);
  const label =
    !marks.includes(null) && kindOf(verdict).readLabel(verdict, marks, "invalid-answer");
  const onSave = !!label && label !== answer && (() => answers.save(review, label));

  const controls = verdict.claims!.map(({ text }, i) => (
    <fieldset key={i}>
      <legend class="written">
        {i + 1}. {text}
      </legend>
      {[true, false].map((mark) => (
        <label class="choice" key={mark}>
          <input
            type="radio"
            name={`claim ${i}`}
            checked={marks[i] === mark}
            onChange={() => setMarks(marks.with(i, mark))}
          />
          {mark ? "Supported, or no claim" : "Unsupported"}
        </label>
      ))}
    </fieldset>
  ));
  const isFolded = (i: number) => answer === null && start[i] !== null;
  const folded = controls.filter((_, i) => isFolded(i));
  return (
    <SaveForm
      legend="Do the sources support each claim?"
      {...{ review, onSave, restore }}
      actions={children}
    >
      <div class="columns claims">
        <Sources sources={ground!.sources} />
        <div class="stack">
          {controls.filter((_, i) => !isFolded(i))}
          {folded.length > 0 && (
            <details>
              <summary>{counted(folded.length, "other claim")}, marked by the panel</summary>
              {folded}
            </details>
          )}
        </div>
      </div>
    </SaveForm>
  );
}

/** For each claim, whether it may be kept. Null where the reviewer has to say. */
function startingMarks({ verdict, answer, audited }: Review): (boolean | null)[] {
  const marks =
    answer === null
      ? verdict.claims!.map((claim) => (audited ? null : claim.verdict.answer))
      : [...kindOf(verdict).labelsByItem(verdict, answer, []).values()];
  return marks.map((mark) => (mark === null ? null : mark !== "unsupported"));
}
