import { fileURLToPath } from "node:url";
import { InputError, invalidOptions } from "@credalgraph/core/helpers";
import { type ServerOptions, startServer } from "@credalgraph/server";
import { untilStopped } from "../../interruption.ts";
import { note } from "../../terminal/output.ts";
import { loadPanels } from "../worker/panels.ts";
import type { ServeFlags } from "./command.ts";

/** The page is built into dist/web, which is beside this file once it is bundled. */
const PAGE = import.meta.url.endsWith(".ts") ? "../../../../../dist/web" : "./web";

export async function run(flags: ServeFlags): Promise<void> {
  const { host, port, audit, maxRequests, keepDays, allowInstructions } = flags;
  const options: ServerOptions = {
    ...{ host, port, audit, maxRequests, keepDays, allowInstructions },
    store: storeOf(flags),
    ...(await loadPanels(flags)),
    concurrency: flags.worker ? flags.concurrency : 0,
    allowedHosts: flags.allowHost ?? [],
    apiKey: process.env.CREDALGRAPH_API_KEY?.trim(),
    page: fileURLToPath(new URL(PAGE, import.meta.url)),
    log: note,
  };
  await untilStopped(async () => {
    const server = await startServer(options);
    const store = "folder" in options.store ? options.store.folder : "PostgreSQL";
    note(`Listening on ${server.url} with its data in ${store}`);
    return server;
  });
}

function storeOf({ data, worker }: ServeFlags): ServerOptions["store"] {
  const url = process.env.DATABASE_URL;
  if (url && data !== undefined) {
    throw invalidOptions("Both --data and DATABASE_URL name a store. Drop one.");
  }
  if (!url && !worker) {
    const fix = "Set DATABASE_URL, or leave out --no-worker.";
    throw new InputError("missing-database", `No other process can use the embedded store. ${fix}`);
  }
  return url ? { url } : { folder: data ?? ".credalgraph" };
}
