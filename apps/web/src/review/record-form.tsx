import { quote } from "@credalgraph/core/helpers";
import { counted } from "@credalgraph/eval/format";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  allPlacesIn,
  type Place,
  placesIn,
  readDraft,
  rootOf,
  startingDraft,
} from "./record-draft.ts";
import { type Editor, holdsDoubt, PartControl } from "./record-fields.tsx";
import { type FormProps, SaveForm, useDraft } from "./save-form.tsx";
import { useAnswers } from "./use-answers.ts";

export function RecordForm({ review, children }: FormProps) {
  const answers = useAnswers();
  const { verdict, audited, answer } = review;
  const [start] = useState(() => [...startingDraft(review)]);
  const [entries, setEntries, restore] = useDraft(review, start);
  const [fault, setFault] = useState<Editor["fault"]>();
  const box = useRef<HTMLDivElement>(null);
  const draft = new Map(entries);
  const editor: Editor = {
    draft,
    fault,
    verdict: audited || answer !== null ? undefined : verdict,
    change(...changes) {
      for (const [name, value] of changes)
        value === undefined ? draft.delete(name) : draft.set(name, value);
      setEntries([...draft]);
      setFault(undefined);
    },
  };

  // While a save is under way the controls are disabled, and cannot take the focus.
  useLayoutEffect(() => {
    const control =
      fault &&
      !answers.busy &&
      box.current!.querySelector<HTMLElement>(`[data-path="${CSS.escape(fault.path)}"]`);
    if (!control) return;
    for (const fold of box.current!.querySelectorAll("details"))
      fold.open ||= fold.contains(control);
    control.focus();
  }, [fault, answers.busy]);

  function save() {
    const read = readDraft(review, draft);
    if (read.answer === undefined) return setFault(read);
    // The server checks the schema's limits, and its refusal names the field.
    return answers.save(review, read.answer, (problem) => {
      const places = allPlacesIn(rootOf(verdict), draft);
      const refused = places.find(({ path }) => problem.includes(`refuses ${quote(path)}`));
      setFault(refused && { path: refused.path, problem });
    });
  }

  const places = placesIn(rootOf(verdict), draft);
  const isFolded = (place: Place) => !!editor.verdict && !holdsDoubt(editor, place);
  const control = (place: Place) => <PartControl key={place.name} {...{ place, editor }} />;
  const folded = places.filter(isFolded);
  const isNew = answer === null || JSON.stringify(entries) !== JSON.stringify(start);
  const onSave = isNew && save;
  return (
    <SaveForm legend="The right record" {...{ review, onSave, restore }} actions={children}>
      <div class="stack" ref={box}>
        {places.filter((place) => !isFolded(place)).map(control)}
        {folded.length > 0 && (
          <details>
            <summary>{counted(folded.length, "other field")}, filled in by the panel</summary>
            <div class="stack">{folded.map(control)}</div>
          </details>
        )}
      </div>
    </SaveForm>
  );
}
