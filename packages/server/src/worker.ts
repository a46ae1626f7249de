import { work } from "./operations/jobs/work.ts";
import { closeService, openService, type ServiceOptions } from "./operations/service.ts";

export interface WorkerOptions extends ServiceOptions {
  /** How many of the jobs' questions this process decides at once. */
  concurrency: number;
}

/** Decides jobs' questions until it is closed. Closing lets it finish those in flight. */
export async function startWorker(options: WorkerOptions): Promise<{ close(): Promise<void> }> {
  const service = await openService(options);
  await work(service, options.concurrency);
  return { close: () => closeService(service) };
}
