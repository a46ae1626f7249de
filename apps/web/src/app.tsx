import { messageOf } from "@credalgraph/core/helpers";
import type { PanelView } from "@credalgraph/server";
import { useEffect, useState } from "preact/hooks";
import { hasCode, KEY_REFUSED, listPanels } from "./api.ts";
import { KeyForm } from "./key-form.tsx";
import { type Notice, NoticeBar } from "./notice.tsx";
import { PanelPage } from "./panel-page.tsx";
import { hashOf, useRoute, VIEWS, type View } from "./route.ts";

export function App() {
  const [panels, setPanels] = useState<PanelView[]>();
  const [needsKey, setNeedsKey] = useState(false);
  const [notice, notify] = useState<Notice>();
  const { view, panelName } = useRoute();
  const panel = panelName ? panels?.find(({ name }) => name === panelName) : panels?.[0];

  /** Resolves to whether the server refused the key. */
  async function connect(): Promise<boolean> {
    try {
      setPanels(await listPanels());
      setNeedsKey(false);
      if (!panels) notify(undefined);
    } catch (error) {
      if (hasCode(error, "unauthorized")) return true;
      const action = { label: "Try again", run: connect };
      notify({ tone: "failed", text: messageOf(error), action });
    }
    return false;
  }

  useEffect(() => {
    addEventListener(KEY_REFUSED, () => setNeedsKey(true));
    void connect();
  }, []);
  // What a notice offers to undo belongs to its panel.
  useEffect(() => () => notify(undefined), [panel?.name]);

  return (
    <>
      <header>
        <div class="brand">
          <img src="icon.svg" alt="" width="24" height="24" />
          <h1>credalgraph</h1>
          {panels && (panels.length > 1 || panel?.name !== "default") && (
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
              {VIEWS[each]}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {needsKey && <KeyForm connect={connect} />}
        {panel ? (
          <PanelPage key={panel.name} view={needsKey ? undefined : view} {...{ panel, notify }} />
        ) : (
          !needsKey &&
          !notice && (
            <p role="status">
              {panels ? `There is no panel “${panelName}”. Choose one above.` : "Loading…"}
            </p>
          )
        )}
      </main>
      <NoticeBar {...{ notice, notify }} />
    </>
  );
}
