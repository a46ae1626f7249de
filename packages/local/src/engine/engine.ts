import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { systemCode } from "@credalgraph/core/helpers";
import { shared } from "../abort.ts";
import { engineMissing, LocalModelError, reasonOf } from "../errors.ts";
import { ENGINE_VERSION, installEngine } from "./install.ts";

export type Engine = Awaited<ReturnType<typeof startEngine>>;

const KEPT_COMPLAINTS = 5;
let settings = { fetchEngine: false };

/** With `fetchEngine`, a missing node-llama-cpp is installed into the cache, rather than asked for. */
export function configureLocalModels(chosen: typeof settings): void {
  settings = chosen;
}

/** The one llama.cpp of this process, on the GPU if there is one. */
export const startEngine = shared(async (signal) => {
  // llama.cpp's latest error lines say more than the exceptions that follow them.
  const complaints: string[] = [];
  try {
    const { getLlama, LlamaLogLevel } = await importEngine(signal);
    const llama = await getLlama({
      build: "never",
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger(_level, message) {
        if (complaints.push(message.trim()) > KEPT_COMPLAINTS) complaints.shift();
      },
    });
    // Its own choice is at least four threads, which on two cores is seven times slower than two.
    llama.maxThreads = Math.min(llama.cpuMathCores, await usableCores());
    return { llama, complaints };
  } catch (cause) {
    if (cause instanceof LocalModelError) throw cause;
    throw engineMissing(
      `node-llama-cpp cannot start on this machine (${reasonOf(cause)}). Install it again with ` +
        "its optional dependencies, or build it: npx node-llama-cpp source download",
      cause,
    );
  }
});

/** The cores that this process may use. Node 20 alone overlooks a container's CPU limit. */
export async function usableCores(limitFile = "/sys/fs/cgroup/cpu.max"): Promise<number> {
  const [quota, period] = (await readFile(limitFile, "utf8").catch(() => "max")).split(" ");
  const limit = Math.max(1, Math.floor(Number(quota) / Number(period)));
  return Number.isNaN(limit) ? availableParallelism() : Math.min(limit, availableParallelism());
}

async function importEngine(signal: AbortSignal): Promise<typeof import("node-llama-cpp")> {
  try {
    return await import("node-llama-cpp");
  } catch (cause) {
    if (systemCode(cause) !== "ERR_MODULE_NOT_FOUND") throw cause;
    if (settings.fetchEngine) return import(pathToFileURL(await installEngine(signal)).href);
    throw engineMissing(
      "Local models need the package node-llama-cpp, which is not installed. " +
        `Add it: npm install node-llama-cpp@${ENGINE_VERSION}`,
      cause,
    );
  }
}
