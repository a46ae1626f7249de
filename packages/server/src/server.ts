import { checkAccess } from "./http/access.ts";
import { type AppOptions, createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { work } from "./operations/jobs/work.ts";
import { DRAIN_MS, openService, type Service, type ServiceOptions } from "./operations/service.ts";
import { keepUp } from "./operations/upkeep.ts";

export interface ServerOptions extends WorkerOptions, AppOptions {
  /** 0 takes any free port. */
  port: number;
  /** Stored questions are deleted at this age. Without it they are kept. */
  keepDays?: number | undefined;
}

/** The HTTP API and the page, with a worker inside. Closing lets the work in flight finish. */
export async function startServer(options: ServerOptions) {
  checkAccess(options);
  const service = await openService(options);
  try {
    const listener = await listen(createApp(service, options), options.host, options.port);
    // Only now, so that a server which cannot listen calls no model and deletes nothing.
    await startWork(service, options.concurrency, options.keepDays);
    const close = () => {
      void service.finishBeforeClosing(listener.close(DRAIN_MS));
      return service.close();
    };
    return { url: listener.url, close };
  } catch (error) {
    await service.close();
    throw error;
  }
}

async function startWork(service: Service, concurrency: number, keepDays?: number) {
  for (const panel of service.panels.values())
    void service.finishBeforeClosing(work(panel, concurrency));
  await keepUp(service, keepDays);
}

export interface WorkerOptions extends ServiceOptions {
  /** How many of each panel's queued questions this process decides at once. */
  concurrency: number;
}

/** Decides jobs' questions until it is closed. Closing lets it finish those in flight. */
export async function startWorker(options: WorkerOptions): Promise<{ close(): Promise<void> }> {
  const service = await openService(options);
  await startWork(service, options.concurrency);
  return { close: service.close };
}
