import { CredalGraphError } from "@credalgraph/core";
import type {
  Alarm,
  Input,
  PanelStatus,
  PanelView,
  Review,
  ReviewPage,
  ServedVerdict,
  Taken,
} from "@credalgraph/server";

export type Api = ReturnType<typeof apiOf>;

/** The key is kept for this tab only, and never in a cookie, which other sites could ride on. */
const KEY = "credalgraph-key";

/** The window gets this event whenever the server refuses the key. */
export const KEY_REFUSED = "credalgraph-key-refused";

/** For whatever waits on the database alone. */
const TIMEOUT_MS = 10_000;

export function rememberKey(key: string): void {
  sessionStorage.setItem(KEY, key.trim());
}

export async function listPanels(): Promise<PanelView[]> {
  return (await promptly<{ panels: PanelView[] }>("GET", "v1/panels")).panels;
}

export async function getOverview(): Promise<PanelStatus[]> {
  return (await promptly<{ panels: PanelStatus[] }>("GET", "v1/overview")).panels;
}

export function apiOf(panelName: string) {
  const root = `v1/panels/${panelName}`;
  return {
    ask: async (input: Input): Promise<ServedVerdict> =>
      (await send("POST", `${root}/verdicts`, input)).json(),
    take: (from: { id: string } | { after: string }) =>
      promptly<Taken>("POST", `${root}/reviews/take`, { reviewer, ...from }),
    review: (id: string) => promptly<Review>("GET", `${root}/reviews/${id}`),
    /** Null takes the answer back. A repeat is harmless, so a lost response can be asked for again. */
    answer(id: string, answer: string | null, revision: number) {
      const path = `${root}/reviews/${id}`;
      if (answer !== null) return promptly<Review>("PUT", path, { answer, revision, reviewer });
      return promptly<Review>("DELETE", `${path}/answer?revision=${revision}&reviewer=${reviewer}`);
    },
    answered(search: string, after = "0") {
      const query = new URLSearchParams({ status: "answered", search, after });
      return promptly<ReviewPage>("GET", `${root}/reviews?${query}`);
    },
    /** Gives those that still stand. If one has rung besides these, that is all of them. */
    clearAlarms(shown: Alarm[]) {
      const seen = shown.map(({ kind, time }) => `${kind}@${time}`);
      return promptly<{ alarms: Alarm[] }>("DELETE", `${root}/alarms?seen=${seen}`);
    },
    auditRun: async (panel: "any" | "current", kind: string) =>
      (await send("GET", `${root}/reviews/run?panel=${panel}&kind=${kind}`)).blob(),
  };
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return CredalGraphError.isInstance(error) && codes.includes(error.code);
}

// A duplicated tab copies the storage, so the id is kept there only while the page reloads.
const REVIEWER = "credalgraph-reviewer";
export const reviewer = sessionStorage.getItem(REVIEWER) ?? Math.random().toString(36);
addEventListener("pageshow", () => sessionStorage.removeItem(REVIEWER));
addEventListener("pagehide", () => sessionStorage.setItem(REVIEWER, reviewer));

async function promptly<T>(method: string, path: string, body?: object): Promise<T> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return await (await send(method, path, body, signal)).json();
  } catch (error) {
    throw signal.aborted
      ? new Error(`The server did not answer in ${TIMEOUT_MS / 1000} seconds.`)
      : error;
  }
}

async function send(method: string, path: string, body?: object, signal?: AbortSignal) {
  // What a header cannot carry is no key of the server's, and is left for it to refuse.
  const key = sessionStorage.getItem(KEY)?.replace(/[^!-~]/g, "?");
  const response = await fetch(path, {
    method,
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Error("The server cannot be reached. Check that it is running.");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    dispatchEvent(new Event(KEY_REFUSED));
    throw new CredalGraphError("unauthorized", "The server asks for its key.");
  }
  const { error } = await response.json().catch(() => ({}));
  if (error?.code) throw new CredalGraphError(error.code, error.message);
  throw new Error(`The server answered ${response.status}.`);
}
