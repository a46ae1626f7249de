import { useLayoutEffect, useState } from "preact/hooks";

export const VIEWS = { ask: "Ask", review: "Review", answered: "Answered", panels: "Panels" };

export type View = keyof typeof VIEWS;

/** Such as `#review`, or `#review/triage` for another panel than the first. */
export function hashOf(view: View, panelName: string | undefined): string {
  return panelName ? `#${view}/${panelName}` : `#${view}`;
}

export function useRoute(): { view: View; panelName: string | undefined } {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  const [view = "", panelName] = hash.slice(1).split("/");
  return { view: Object.hasOwn(VIEWS, view) ? (view as View) : "ask", panelName };
}
