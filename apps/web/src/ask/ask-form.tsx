import { counted } from "@credalgraph/eval/format";
import type { Input } from "@credalgraph/server";
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { namesOf } from "../candidates.ts";
import { usePanel } from "../panel-context.ts";
import { useKept } from "../use-kept.ts";
import { withFiles } from "./attach.ts";
import { FORM_KINDS } from "./kinds.ts";

interface Props {
  asking: boolean;
  /** Making the request may fail too, and is then told like any other fault. */
  onAsk(read: () => Promise<Input>): void;
}

export function AskForm({ asking, onAsk }: Props) {
  const { panel } = usePanel();
  const [kind, setKind] = useKept(`kind/${panel.name}`, "choice");
  const [draft, setDraft] = useKept<Record<string, string>>(`form/${panel.name}`, {});
  const [files, setFiles] = useState<File[]>([]);
  const [hadInstructions] = useState(!!draft.instructions);
  const { fields, read } = FORM_KINDS[kind]!;
  const usual = namesOf(panel.candidates);
  const candidatesHint = `One a line. Leave it empty ${usual.length > 0 ? `for the panel's own ${counted(usual.length, "candidate")}` : "and the members propose them"}.`;
  const bound = (key: string) => ({
    value: draft[key] ?? "",
    onInput: ({ currentTarget }: { currentTarget: HTMLTextAreaElement }) =>
      setDraft({ ...draft, [key]: currentTarget.value }),
  });

  function submit(event: Event) {
    event.preventDefault();
    if (asking) return;
    const typed = (name: string) => draft[`${kind}/${name}`]?.trim() ?? "";
    onAsk(async () => ({
      ...read(typed),
      question: await withFiles(typed("question"), files),
      instructions: (panel.takesInstructions && draft.instructions?.trim()) || undefined,
    }));
  }

  function submitOnCtrlEnter(event: TargetedKeyboardEvent<HTMLFormElement>) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
      event.currentTarget.requestSubmit();
  }

  function fillInSample() {
    const samples = Object.entries(fields).map(([name, { sample }]) => [`${kind}/${name}`, sample]);
    setDraft({ ...draft, ...Object.fromEntries(samples) });
  }

  return (
    <form class="card" aria-label="Ask the panel" onSubmit={submit} onKeyDown={submitOnCtrlEnter}>
      <div class="row">
        <select aria-label="Kind" value={kind} onChange={(e) => setKind(e.currentTarget.value)}>
          {Object.entries(FORM_KINDS).map(([name, { title }]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <button type="button" onClick={fillInSample}>
          Use a sample
        </button>
      </div>
      {Object.entries(fields).map(([name, { label, hint, rows, isOptional }]) => (
        <label class="field" key={`${kind}/${name}`}>
          <span>
            {label} {isOptional && <span class="hint">optional</span>}
          </span>
          <span class="hint">{name === "candidates" ? candidatesHint : hint}</span>
          <textarea
            {...{ name, rows, ...bound(`${kind}/${name}`) }}
            required={!isOptional && !(name === "question" && files.length > 0)}
            placeholder={name === "candidates" ? usual.slice(0, rows).join("\n") : undefined}
            dir="auto"
          />
        </label>
      ))}
      <label class="field hint">
        Images or files to send with it
        <input type="file" multiple onChange={(e) => setFiles([...e.currentTarget.files!])} />
      </label>
      {/* Instructions that were kept must not be sent unseen. */}
      <details open={hadInstructions} hidden={!panel.takesInstructions}>
        <summary>Instructions</summary>
        <label class="field">
          <span class="hint">Instructions in place of the panel's own, such as a policy.</span>
          <textarea {...bound("instructions")} rows={4} placeholder={panel.settings.instructions} />
        </label>
      </details>
      <button type="submit" class="primary" aria-disabled={asking}>
        {asking ? "Asking…" : "Ask the panel"}
      </button>
    </form>
  );
}
