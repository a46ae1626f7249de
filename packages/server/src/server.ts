import type { Access } from "./http/access.ts";
import { checkAccess } from "./http/access.ts";
import { Admission } from "./http/admission.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { work } from "./operations/jobs/work.ts";
import type { Service, ServiceOptions } from "./operations/service.ts";
import { closeService, DRAIN_MS, openService } from "./operations/service.ts";
import { keepUp } from "./operations/upkeep.ts";

export interface ServerOptions extends WorkerOptions, Access {
  /** 0 takes any free port. */
  port: number;
  /** Requests with a body that may be in flight at once. */
  maxRequests: number;
  /** Stored questions are deleted at this age. Without it they are kept. */
  keepDays?: number | undefined;
  /** The folder that holds the built page. */
  page: string;
}

export interface Server {
  url: string;
  /** Takes no more work, finishes what is in flight, and closes the store. */
  close(): Promise<void>;
}

/** The HTTP API and the page, with a worker inside. */
export async function startServer(options: ServerOptions): Promise<Server> {
  checkAccess(options);
  const service = await openService(options);
  const admission = new Admission(options.maxRequests);

  try {
    const parts = { access: options, admission, page: options.page };
    const listener = await listen(createApp(service, parts), options.host, options.port);
    // Only now, so that a server which cannot listen calls no model and deletes nothing.
    const stop = await startWork(service, options.concurrency, options.keepDays);
    const close = () =>
      closeService(service, Promise.all([stop(), listener.close(DRAIN_MS, admission.close())]));
    return { url: listener.url, close };
  } catch (error) {
    await closeService(service);
    throw error;
  }
}

/** Starts each panel's worker and the upkeep, and gives what stops the upkeep. */
async function startWork(service: Service, concurrency: number, keepDays?: number) {
  for (const panel of service.panels.values()) await work(panel, concurrency);
  return keepUp(service, keepDays);
}

export interface WorkerOptions extends ServiceOptions {
  /** How many of each panel's queued questions this process decides at once. */
  concurrency: number;
}

/** Decides jobs' questions until it is closed. Closing lets it finish those in flight. */
export async function startWorker(options: WorkerOptions): Promise<{ close(): Promise<void> }> {
  const service = await openService(options);
  const stop = await startWork(service, options.concurrency);
  return { close: () => closeService(service, stop()) };
}
