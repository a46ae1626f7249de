import { unlessAborted } from "@credalgraph/core/helpers";

/**
 * Work that is done once for all who ask. It is cancelled only when every caller has given up, and
 * starts afresh after a failure or a cancellation.
 */
export function shared<T>(
  work: (signal: AbortSignal) => Promise<T>,
): (signal?: AbortSignal) => Promise<T> {
  let current: { result: Promise<T>; cancel: AbortController; callers: number } | undefined;

  return async (signal) => {
    signal?.throwIfAborted();
    if (!current) {
      const cancel = new AbortController();
      current = { result: work(cancel.signal), cancel, callers: 0 };
    }
    const run = current;
    run.callers++;
    try {
      // A caller who was served stays counted, so finished work is never dropped.
      return await unlessAborted(run.result, signal);
    } catch (error) {
      if (--run.callers === 0) {
        current = undefined;
        run.cancel.abort();
      }
      throw error;
    }
  };
}
