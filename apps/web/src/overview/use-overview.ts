import type { PanelStatus } from "@credalgraph/server";
import { useEffect, useRef, useState } from "preact/hooks";
import { getOverview } from "../api.ts";

const POLL_MS = 5000;

/** Each panel's queue, audit and alarms, kept current. `isStale` says that the last look failed. */
export function useOverview(enabled: boolean) {
  const [statuses, setStatuses] = useState<PanelStatus[]>([]);
  const [isStale, setStale] = useState(false);
  const looks = useRef(0);

  async function refresh() {
    const turn = ++looks.current;
    const found = await getOverview().catch(() => undefined);
    if (turn !== looks.current) return;
    setStale(!found);
    if (found) setStatuses(found);
  }

  useEffect(() => {
    if (!enabled) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    const poll = async () => {
      await refresh();
      if (!isOver) timer = setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [enabled]);
  return { statuses, isStale, refresh };
}
