import type { PanelStatus } from "@credalgraph/server";
import { useEffect, useRef, useState } from "preact/hooks";
import { getOverview } from "../api.ts";

const POLL_MS = 5000;

/** Each panel's queue, audit and alarms, kept current. `isStale` says that the last look failed. */
export function useOverview(enabled: boolean) {
  const [overview, setOverview] = useState({ statuses: [] as PanelStatus[], isStale: false });
  const looks = useRef(0);

  async function refresh() {
    const turn = ++looks.current;
    const found = await getOverview().catch(() => undefined);
    if (turn === looks.current)
      setOverview(({ statuses }) => ({ statuses: found ?? statuses, isStale: !found }));
  }

  useEffect(() => void (enabled && refresh()), [enabled]);
  useEffect(() => {
    const timer = enabled ? setTimeout(refresh, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [enabled, overview]);
  return { ...overview, refresh };
}
