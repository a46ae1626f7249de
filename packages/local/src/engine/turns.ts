import { unlessAborted } from "@credalgraph/core/helpers";
import PQueue from "p-queue";

const queue = new PQueue({ concurrency: 1 });

/**
 * Runs engine work when the cores are free: each job uses them all, and two at once crawl.
 * An abort releases the caller at once, but the turn lasts until the work has really stopped.
 */
export function takeTurn<T>(work: () => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  const turn = queue.add(() => {
    signal?.throwIfAborted();
    return work();
  });
  return unlessAborted(turn, signal);
}
