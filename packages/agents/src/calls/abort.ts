import { onAbort } from "@credalgraph/core/helpers";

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
