import { useState } from "preact/hooks";

/** State that outlasts its component and a reload, but not the tab. `key` must not change. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(
    () => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial,
  );
  const keep = (next: T) => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next ?? null));
    } catch {
      // The storage is full. Nothing is better than an older value.
      sessionStorage.removeItem(key);
    }
  };
  return [value, keep];
}
