import { useLayoutEffect } from "preact/hooks";

const TYPING = "textarea, select, input[type=text], input[type=search]";
const USES_ENTER = "a, button, summary, input";

/** Single-key shortcuts. They leave typing, and the browser's own shortcuts, alone. */
export function useKeys(enabled: boolean, actions: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    if (!enabled) return undefined;
    const act = (event: KeyboardEvent) => {
      const action = actions[event.key.toLowerCase()];
      const isTaken = (event.target as Element).matches(
        event.key === "Enter" ? `${TYPING}, ${USES_ENTER}` : TYPING,
      );
      if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  });
}
