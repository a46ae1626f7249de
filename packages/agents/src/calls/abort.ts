import { cached } from "@credalgraph/core/helpers";

/** Adding a listener takes longer the more a signal has, so each signal gets one for all of ours. */
const listenersOf = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `listener` when `signal` aborts, or now if it has, and returns how to stop listening. */
function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (signal?.aborted) listener();
  if (!signal || signal.aborted) return () => {};
  const listeners = cached(listenersOf, signal, () => {
    signal.addEventListener("abort", notify, { once: true });
    return new Set();
  });
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify(this: AbortSignal): void {
  for (const listener of listenersOf.get(this)!) listener();
}

/**
 * Runs `work` with a controller of its own, which also aborts with `signal`. `AbortSignal.any`
 * would do, but on Node 20 it leaks on a signal that outlives the call.
 */
export async function withController<T>(
  signal: AbortSignal | undefined,
  work: (controller: AbortController) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const stopListening = onAbort(signal, () => controller.abort(signal?.reason));
  try {
    return await work(controller);
  } finally {
    stopListening();
  }
}

/** Rejects as soon as `signal` aborts, even if `work` ignores it. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => reject(signal.reason));
    work.then(resolve, reject).finally(stopListening);
  });
}
