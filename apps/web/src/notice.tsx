import { messageOf } from "@credalgraph/core/helpers";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Scrolls } from "./scrolls.tsx";

export interface Notice {
  tone: "done" | "failed";
  text: string;
  action?: { label: string; run(): void } | undefined;
}

/** Shows a notice in place of the one before, or none. */
export type Notify = (notice: Notice | undefined) => void;

export function failure(what: string, error: unknown, retry?: () => void): Notice {
  const action = retry && { label: "Try again", run: retry };
  return { tone: "failed", text: `${what} ${messageOf(error)}`, action };
}

/** A notice stays with its panel, and so does its Undo. Only a failure is told elsewhere too. */
export function useNotices(onScreen: string | undefined) {
  const [notices, setNotices] = useState(new Map<string | undefined, Notice | undefined>());
  const notifierOf =
    (panel: string | undefined): Notify =>
    (notice) =>
      setNotices((before) => new Map(before).set(panel, notice));
  const failed = [...notices].find(([, notice]) => notice?.tone === "failed");
  const owner = notices.get(onScreen) || !failed ? onScreen : failed[0];
  const notice = notices.get(owner);
  const dismiss = () => notifierOf(owner)(undefined);
  if (!notice || !owner || owner === onScreen) return { notice, dismiss, notifierOf };
  const elsewhere = { tone: notice.tone, text: `On the panel “${owner}”: ${notice.text}` };
  return { notice: elsewhere, dismiss, notifierOf };
}

/** The latest notice, fixed at the foot of the window. The page leaves `--notice` of room for it. */
export function NoticeBar({ notice, dismiss }: { notice: Notice | undefined; dismiss(): void }) {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      document.documentElement.style.setProperty("--notice", `${entry!.contentRect.height}px`),
    );
    observer.observe(bar.current!);
    return () => observer.disconnect();
  }, []);

  const shown = notice && (
    <div class={`notice ${notice.tone}`}>
      <Scrolls label="Notice">{notice.text}</Scrolls>
      {notice.action && (
        <button type="button" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      <button type="button" class="plain" aria-label="Dismiss" onClick={dismiss}>
        ✕
      </button>
    </div>
  );
  // A screen reader announces a status only if its region was there before it.
  return (
    <aside class="notices" aria-label="Notices" ref={bar}>
      <div role="status">{notice?.tone === "done" && shown}</div>
      {notice?.tone === "failed" && <div role="alert">{shown}</div>}
    </aside>
  );
}
