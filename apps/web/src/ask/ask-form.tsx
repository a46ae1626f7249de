import type { PanelView } from "@credalgraph/server";
import type { TargetedInputEvent, TargetedKeyboardEvent, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { Input } from "../api.ts";
import { namesOf } from "../candidates.ts";
import { useKept } from "../use-kept.ts";

const BLANK = { question: "", candidates: "", instructions: "" };

interface Props {
  panel: PanelView;
  asking: boolean;
  onAsk(input: Input): void;
}

export function AskForm({ panel, asking, onAsk }: Props) {
  const usual = namesOf(panel.candidates);
  const [draft, setDraft] = useKept(`ask/${panel.name}`, BLANK);
  const [hadInstructions] = useState(draft.instructions !== "");
  const field = (name: keyof typeof BLANK) => ({
    value: draft[name],
    onInput: (event: TargetedInputEvent<HTMLTextAreaElement>) =>
      setDraft({ ...draft, [name]: event.currentTarget.value }),
  });

  function submit(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (asking) return;
    const candidates = draft.candidates
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    onAsk({
      question: draft.question.trim(),
      candidates: candidates.length > 0 ? candidates : undefined,
      instructions: (panel.takesInstructions && draft.instructions.trim()) || undefined,
    });
  }

  function submitOnCtrlEnter(event: TargetedKeyboardEvent<HTMLFormElement>) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
      event.currentTarget.requestSubmit();
  }

  return (
    <form class="card" aria-label="Ask the panel" onSubmit={submit} onKeyDown={submitOnCtrlEnter}>
      <label class="field">
        Question
        <textarea name="question" {...field("question")} rows={5} required dir="auto" />
      </label>
      <label class="field">
        Candidates
        <span class="hint">
          One a line. Leave it empty{" "}
          {usual.length > 0 ? "for the panel's own." : "and the members propose them."}
        </span>
        <textarea
          name="candidates"
          {...field("candidates")}
          rows={4}
          placeholder={usual.join("\n")}
          dir="auto"
        />
      </label>
      {/* Instructions that were kept must not be sent unseen. */}
      <details open={hadInstructions} hidden={!panel.takesInstructions}>
        <summary>Instructions</summary>
        <label class="field">
          <span class="hint">Instructions in place of the panel's own, such as a policy.</span>
          <textarea
            name="instructions"
            {...field("instructions")}
            rows={4}
            placeholder={panel.settings.instructions}
          />
        </label>
      </details>
      <button type="submit" class="primary" aria-disabled={asking}>
        {asking ? "Asking…" : "Ask the panel"}
      </button>
    </form>
  );
}
