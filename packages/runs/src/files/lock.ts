// A file's lock is a folder beside it. One that has not been touched lately was left by a kill.
import * as fs from "node:fs";
import { InputError, printable, systemCode } from "@credalgraph/core/helpers";

export const STALE_MS = 3000;
const HEARTBEAT_MS = 1000;

export function runInUse(path: string): InputError {
  const fix = "Wait for it to end, or choose another --out.";
  return new InputError("run-in-use", `Another process is writing ${printable(path)}. ${fix}`);
}

/** Takes the lock, keeps it fresh, and gives what releases it. It waits out a stale one. */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  // Loading it hooks the process's signals, which a recorder must not do to its host.
  const { lock } = await import("proper-lockfile");
  const release = await lock(path, {
    stale: STALE_MS,
    update: HEARTBEAT_MS,
    retries: { retries: 45, factor: 1, minTimeout: 100 },
    // A process that slept through a takeover is stopped by `Journal` before it can write.
    onCompromised: () => {},
  }).catch((error) => Promise.reject(systemCode(error) === "ELOCKED" ? runInUse(path) : error));
  return () => release().catch(() => {});
}

/** Does synchronous `work` under the lock, also at exit. False, with nothing done, if that is held. */
export function tryLocked(path: string, work: () => void): boolean {
  const lock = `${fs.realpathSync(path)}.lock`;
  try {
    fs.mkdirSync(lock);
  } catch (error) {
    if (systemCode(error) !== "EEXIST") throw error;
    const held = fs.statSync(lock, { throwIfNoEntry: false });
    if (held && Date.now() - held.mtimeMs > STALE_MS) removeLock(lock);
    return false;
  }
  try {
    work();
    return true;
  } finally {
    removeLock(lock);
  }
}

function removeLock(lock: string): void {
  try {
    fs.rmdirSync(lock);
  } catch (error) {
    if (systemCode(error) !== "ENOENT") throw error;
  }
}
