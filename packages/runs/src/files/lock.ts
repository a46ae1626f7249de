import { InputError, printable } from "@credalgraph/core/helpers";
import { lock } from "proper-lockfile";
import { STALE_MS } from "./brief-lock.ts";
import { systemCode } from "./file-error.ts";

const HEARTBEAT_MS = 1000;

export function runInUse(path: string): InputError {
  const fix = "Wait for it to end, or choose another --out.";
  return new InputError("run-in-use", `Another process is writing ${printable(path)}. ${fix}`);
}

/**
 * Takes the file's lock, and gives what releases it. A lock with a heartbeat is refused. One that a
 * killed process left has none, and is taken over after a few seconds.
 */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  const release = await lock(path, {
    stale: STALE_MS,
    update: HEARTBEAT_MS,
    retries: { retries: 45, factor: 1, minTimeout: 100 },
    // A process that slept through a takeover is stopped by `Journal` before it can write.
    onCompromised: () => {},
  }).catch((error) => Promise.reject(systemCode(error) === "ELOCKED" ? runInUse(path) : error));
  return () => release().catch(() => {});
}
