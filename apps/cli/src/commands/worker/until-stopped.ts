import { once } from "node:events";
import { interruptible } from "../../interruption.ts";
import { note } from "../../terminal/output.ts";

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
