import { once } from "node:events";
import { EXIT } from "./exit.ts";
import { note } from "./terminal/output.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** What the signal of `interruptible` aborts with. Thrown, it ends the command quietly. */
export class Interrupted extends Error {
  override name = "Interrupted";
}

/**
 * Runs work that has something to put in order on Ctrl-C or SIGTERM. The first aborts its signal,
 * and a second ends the process at once. Outside it, they have their usual effect.
 */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = () => {
    if (controller.signal.aborted) process.exit(EXIT.interrupted);
    controller.abort(new Interrupted("Interrupted."));
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(controller.signal);
  } catch (error) {
    // Libraries wrap the reason in errors of their own.
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    for (const name of SIGNALS) process.off(name, interrupt);
  }
}

/** For work that keeps its results as they come. */
export function resumable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  return interruptible(work).catch((error) => {
    if (error instanceof Interrupted) note("Interrupted. Repeat the command to resume.");
    throw error;
  });
}

/** Keeps a service up until Ctrl-C or SIGTERM, and then drains it. That is a normal end. */
export function untilStopped(start: () => Promise<{ close(): Promise<void> }>): Promise<void> {
  return interruptible(async (signal) => {
    const stopped = once(signal, "abort");
    const service = await start();
    await stopped;
    note("Finishing the work in flight. Interrupt again to stop at once.");
    await service.close();
  });
}
