// The lock of `lock.ts`, for work that never yields: it needs no heartbeat, and can be taken at exit.
import * as fs from "node:fs";
import { systemCode } from "./file-error.ts";

/** A lock of this age was left by a process that was killed. */
export const STALE_MS = 3000;

/** Does `work` under the file's lock. False, with nothing done, if another process holds that. */
export function tryLocked(path: string, work: () => void): boolean {
  const lock = `${fs.realpathSync(path)}.lock`;
  try {
    fs.mkdirSync(lock);
  } catch (error) {
    if (systemCode(error) !== "EEXIST") throw error;
    const held = fs.statSync(lock, { throwIfNoEntry: false });
    if (held && Date.now() - held.mtimeMs > STALE_MS) release(lock);
    return false;
  }
  try {
    work();
    return true;
  } finally {
    release(lock);
  }
}

function release(lock: string): void {
  try {
    fs.rmdirSync(lock);
  } catch (error) {
    if (systemCode(error) !== "ENOENT") throw error;
  }
}
