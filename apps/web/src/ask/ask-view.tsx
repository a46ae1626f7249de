import type { Input } from "@credalgraph/server";
import { useEffect, useRef, useState } from "preact/hooks";
import { failure } from "../notice.tsx";
import { usePanel } from "../panel-context.ts";
import { Question } from "../review/question.tsx";
import { useKept } from "../use-kept.ts";
import { AskForm } from "./ask-form.tsx";
import { type Asked, Explorer } from "./explorer.tsx";

/** It stays mounted while it is not shown, so that a slow verdict still finds its place. */
export function AskView({ isShown }: { isShown: boolean }) {
  const { panel, api, notify, refresh } = usePanel();
  const [asking, setAsking] = useState(false);
  const [asked, setAsked] = useKept<Asked | undefined>(`asked/${panel.name}`, undefined);
  const result = useRef<HTMLElement>(null);
  const atFirst = useRef(asked);
  // On a phone the verdict is below the form.
  useEffect(() => void (asked && asked !== atFirst.current && result.current?.focus()), [asked]);

  async function ask(read: () => Promise<Input>) {
    setAsking(true);
    notify(undefined);
    setAsked(undefined);
    try {
      const input = await read();
      setAsked({ input, served: await api.ask(input), settings: panel.settings });
      refresh();
    } catch (error) {
      notify(failure("The question got no verdict.", error));
    }
    setAsking(false);
  }

  if (!isShown) return null;
  const members = new Intl.ListFormat("en").format(panel.settings.members.map(({ id }) => id));
  return (
    <div class="columns ask">
      <AskForm asking={asking} onAsk={ask} />
      <section class="card" aria-label="Verdict" tabIndex={-1} ref={result}>
        {asked && <Question asked={asked.input} instructions={asked.input.instructions} />}
        {asked && <Explorer {...asked} />}
        {!asked && (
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
