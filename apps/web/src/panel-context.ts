import type { PanelStatus, PanelView } from "@credalgraph/server";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Api } from "./api.ts";
import type { Notify } from "./notice.tsx";

interface PanelScope {
  panel: PanelView;
  /** Its queue, audit and alarms, once they are loaded. */
  status: PanelStatus | undefined;
  api: Api;
  notify: Notify;
  refresh(): void;
}

export const PanelContext = createContext<PanelScope>(undefined!);

/** The panel that a part of the page is about. */
export const usePanel = () => useContext(PanelContext);
