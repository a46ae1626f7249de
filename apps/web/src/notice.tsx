import { useLayoutEffect, useRef } from "preact/hooks";

export interface Notice {
  tone: "done" | "failed";
  text: string;
  action?: { label: string; run(): void } | undefined;
}

/** Shows a notice in place of the one before, or none. */
export type Notify = (notice: Notice | undefined) => void;

/** The latest notice, fixed at the foot of the window. The page leaves `--notice` of room for it. */
export function NoticeBar({ notice, notify }: { notice: Notice | undefined; notify: Notify }) {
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
      <p>{notice.text}</p>
      {notice.action && (
        <button type="button" onClick={notice.action.run}>
          {notice.action.label}
        </button>
      )}
      <button type="button" class="plain" aria-label="Dismiss" onClick={() => notify(undefined)}>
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
