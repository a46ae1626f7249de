import { messageOf } from "@credalgraph/core/helpers";
import type { Input, PanelView, ServedVerdict } from "@credalgraph/server";
import { useState } from "preact/hooks";
import type { Api } from "../api.ts";
import type { Notify } from "../notice.tsx";
import { useKept } from "../use-kept.ts";

/** With the settings of its time, since the server may have others after a reload. */
export interface Asked {
  input: Input;
  served: ServedVerdict;
  settings: PanelView["settings"];
}

/** A panel's latest question. It outlives the view, so that a slow verdict still finds its place. */
export function useAsk(
  { name, settings }: PanelView,
  api: Api,
  notify: Notify,
  onVerdict: () => void,
) {
  const [asking, setAsking] = useState(false);
  const [asked, setAsked] = useKept<Asked | undefined>(`asked/${name}`, undefined);

  async function ask(read: () => Promise<Input>) {
    setAsking(true);
    notify(undefined);
    setAsked(undefined);
    try {
      const input = await read();
      setAsked({ input, served: await api.ask(input), settings });
      onVerdict();
    } catch (error) {
      notify({ tone: "failed", text: `The question got no verdict. ${messageOf(error)}` });
    }
    setAsking(false);
  }
  return { asking, asked, ask };
}
