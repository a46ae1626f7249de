import { messageOf } from "@credalgraph/core/helpers";
import type { PanelView, ServedVerdict } from "@credalgraph/server";
import { useRef, useState } from "preact/hooks";
import type { Api, Input } from "../api.ts";
import type { Notify } from "../notice.tsx";
import { useKept } from "../use-kept.ts";
import { AskForm } from "./ask-form.tsx";
import { Explorer } from "./explorer.tsx";

/** With the settings of its time, since the server may have others after a reload. */
interface Asked {
  served: ServedVerdict;
  settings: PanelView["settings"];
}

export function AskView({ panel, api, notify }: { panel: PanelView; api: Api; notify: Notify }) {
  const [asking, setAsking] = useState(false);
  const [asked, setAsked] = useKept<Asked | undefined>(`verdict/${panel.name}`, undefined);
  const result = useRef<HTMLElement>(null);

  async function ask(input: Input) {
    setAsking(true);
    notify(undefined);
    setAsked(undefined);
    try {
      setAsked({ served: await api.ask(input), settings: panel.settings });
      // On a phone the verdict is below the form.
      requestAnimationFrame(() => result.current?.focus());
    } catch (error) {
      notify({ tone: "failed", text: `The question got no verdict. ${messageOf(error)}` });
    }
    setAsking(false);
  }

  const members = new Intl.ListFormat("en").format(panel.settings.members.map(({ id }) => id));
  return (
    <div class="columns ask">
      <AskForm panel={panel} asking={asking} onAsk={ask} />
      <section class="card" aria-label="Verdict" tabIndex={-1} ref={result}>
        {asked ? (
          <Explorer {...asked} />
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
