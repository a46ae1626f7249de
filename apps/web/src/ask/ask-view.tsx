import type { PanelView } from "@credalgraph/server";
import { useEffect, useRef } from "preact/hooks";
import { Question } from "../review/question.tsx";
import { AskForm } from "./ask-form.tsx";
import { Explorer } from "./explorer.tsx";
import type { useAsk } from "./use-ask.ts";

export function AskView(props: { panel: PanelView } & ReturnType<typeof useAsk>) {
  const { panel, asking, asked, ask } = props;
  const result = useRef<HTMLElement>(null);
  const atFirst = useRef(asked);
  // On a phone the verdict is below the form.
  useEffect(() => void (asked && asked !== atFirst.current && result.current!.focus()), [asked]);

  const members = new Intl.ListFormat("en").format(panel.settings.members.map(({ id }) => id));
  return (
    <div class="columns ask">
      <AskForm panel={panel} asking={asking} onAsk={ask} />
      <section class="card" aria-label="Verdict" tabIndex={-1} ref={result}>
        {asked ? (
          <>
            <Question asked={asked.input} instructions={asked.input.instructions} />
            <Explorer {...asked} />
          </>
        ) : (
          <p class="hint" role="status">
            {asking
              ? `Asking ${members}…`
              : `Your question goes to ${members}. Each states how likely every candidate is, and an answer is accepted only if they are sure together.`}
          </p>
        )}
      </section>
    </div>
  );
}
