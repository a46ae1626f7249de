import { counted } from "@credalgraph/eval/format";
import type { PanelView } from "@credalgraph/server";
import { useEffect, useState } from "preact/hooks";
import { apiOf, hasCode, KEY_REFUSED, listPanels } from "./api.ts";
import { KeyForm } from "./key-form.tsx";
import { failure, type Notice, NoticeBar, useNotices } from "./notice.tsx";
import { OverviewView } from "./overview/overview-view.tsx";
import { useOverview } from "./overview/use-overview.ts";
import { PanelContext } from "./panel-context.ts";
import { PanelPage } from "./panel-page.tsx";
import { hashOf, useRoute, VIEWS, type View } from "./route.ts";

export function App() {
  const [panels, setPanels] = useState<PanelView[]>();
  const [needsKey, setNeedsKey] = useState(false);
  const { view, panelName } = useRoute();
  const panel = panelName ? panels?.find(({ name }) => name === panelName) : panels?.[0];
  const onScreen = view === "panels" ? undefined : panel?.name;
  const { notice, dismiss, notifierOf } = useNotices(onScreen);
  const { statuses, isStale, refresh } = useOverview(!!panels && !needsKey);
  const alarms = statuses.flatMap((each) => each.alarms).length;

  // Whatever is worth a notice may have changed the queue, or rung or ended an alarm.
  const notifyAndRefresh = (owner?: string) => (notice: Notice | undefined) => {
    notifierOf(owner)(notice);
    if (notice) void refresh();
  };
  const scopeOf = (panel: PanelView) => {
    const status = statuses.find(({ name }) => name === panel.name);
    return { panel, status, api: apiOf(panel.name), notify: notifyAndRefresh(panel.name), refresh };
  };

  /** Resolves to whether the server refused the key. */
  async function connect(): Promise<boolean> {
    try {
      setPanels(await listPanels());
      setNeedsKey(false);
      if (!panels) dismiss();
    } catch (error) {
      if (hasCode(error, "unauthorized")) return true;
      notifierOf(undefined)(failure("The panels could not be loaded.", error, connect));
    }
    return false;
  }

  useEffect(() => {
    addEventListener(KEY_REFUSED, () => setNeedsKey(true));
    void connect();
  }, []);

  return (
    <>
      <header>
        <div class="brand">
          <img src="icon.svg" alt="" width="24" height="24" />
          <h1>credalgraph</h1>
          {view !== "panels" && panels && (panels.length > 1 || panel?.name !== "default") && (
            <select
              aria-label="Panel"
              value={panel?.name ?? ""}
              onChange={(event) => location.assign(hashOf(view, event.currentTarget.value))}
            >
              {panels.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </div>
        <nav>
          {(Object.keys(VIEWS) as View[]).map((each) => (
            <a key={each} href={hashOf(each, panelName)} aria-current={each === view && "page"}>
              {VIEWS[each]}{" "}
              {each === "panels" && alarms > 0 && (
                <span class="badge unavailable">{counted(alarms, "alarm")}</span>
              )}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {needsKey && <KeyForm connect={connect} />}
        {panels?.map((each) => (
          <PanelContext.Provider key={each.name} value={scopeOf(each)}>
            <PanelPage view={each.name === onScreen && !needsKey ? view : undefined} />
          </PanelContext.Provider>
        ))}
        {panels && view === "panels" && !needsKey && (
          <OverviewView {...{ panels, statuses, isStale }} notify={notifyAndRefresh()} />
        )}
        {!(view === "panels" ? panels : panel) && !needsKey && !notice && (
          <p role="status">
            {panels ? `There is no panel “${panelName}”. Choose one above.` : "Loading…"}
          </p>
        )}
      </main>
      <NoticeBar {...{ notice, dismiss }} />
    </>
  );
}
