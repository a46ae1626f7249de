import { cached } from "./cached.ts";

/** As much of an `AbortSignal` as is used here, since this package has no platform's types. */
type Signal = { aborted: boolean; reason: unknown; addEventListener: Listen };
type Listen = (type: "abort", listener: () => void, options: { once: true }) => void;

/** Adding a listener takes longer the more a signal has, so each signal gets one for all of ours. */
const listenersOf = new WeakMap<Signal, Set<() => void>>();

/** Calls `listener` when `signal` aborts, or now if it has, and returns how to stop listening. */
export function onAbort(signal: Signal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return () => {};
  const listeners = cached(listenersOf, signal, () => {
    signal.addEventListener("abort", notify, { once: true });
    return new Set();
  });
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify(this: Signal): void {
  for (const listener of listenersOf.get(this)!) listener();
}

/** Rejects as soon as `signal` aborts, even if `work` ignores it. */
export function unlessAborted<T>(work: Promise<T>, signal: Signal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason));
    work.then(resolve, reject).finally(stopListening);
  });
}
