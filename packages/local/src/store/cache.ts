import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { systemCode } from "@credalgraph/core/helpers";
import pRetry from "p-retry";
import { downloadFailed, type LocalModelError, reasonOf } from "../errors.ts";
import { announce } from "../progress.ts";

const STALE_LOCK_MS = 15_000;
const LOCK_POLL_MS = 200;

export interface Build {
  /** An empty folder, which becomes the entry once it is filled. */
  output: string;
  /** Outlives a failed build, so that its downloads can resume. */
  scratch: string;
  signal: AbortSignal;
}

export type Fill = (build: Build) => Promise<void>;

export function cachePath(...segments: string[]): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const chosen = [XDG_CACHE_HOME, process.platform === "win32" ? LOCALAPPDATA : undefined];
  const base = chosen.find((path) => path && isAbsolute(path)) ?? join(homedir(), ".cache");
  return join(base, "credalgraph", ...segments);
}

/** Builds the folder `entry` unless it exists. It appears whole or not at all, and is built once. */
export async function ensureCached(entry: string, fill: Fill, signal: AbortSignal): Promise<void> {
  if (existsSync(entry)) return;
  const work = `${entry}.partial`;
  const output = join(work, "output");
  const scratch = join(work, "scratch");
  try {
    await mkdir(dirname(entry), { recursive: true });
    await withLock(entry, signal, async (signal) => {
      if (existsSync(entry)) return;
      // A process that was killed leaves its half-made output behind.
      await rm(output, { recursive: true, force: true });
      for (const folder of [output, scratch]) await mkdir(folder, { recursive: true });
      try {
        await fill({ output, scratch, signal });
        signal.throwIfAborted();
        await rename(output, entry);
      } catch (error) {
        // After an abort the lock may be lost, and the output another process's.
        if (!signal.aborted) await rm(output, { recursive: true, force: true });
        throw error;
      }
      await rm(work, { recursive: true, force: true });
    });
  } catch (error) {
    throw isFileSystemError(error) ? cacheError(error) : error;
  }
}

export function isFileSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}

function cacheError(cause: unknown): LocalModelError {
  return downloadFailed(
    `Could not fill the cache at ${cachePath()}: ${reasonOf(cause)}. ` +
      "Check the free space and permissions, or set XDG_CACHE_HOME to another folder.",
    cause,
  );
}

async function withLock(
  entry: string,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  // Imported late, as it hooks the process's exit signals.
  const { lock } = await import("proper-lockfile");
  const lost = new AbortController();
  const onCompromised = (error: Error) => lost.abort(cacheError(error));
  const whileLocked = async () => {
    const release = await lock(entry, { realpath: false, stale: STALE_LOCK_MS, onCompromised });
    try {
      await work(AbortSignal.any([signal, lost.signal]));
    } finally {
      // Once the lock is lost, that is the failure to report, and there is nothing to release.
      lost.signal.throwIfAborted();
      await release();
    }
  };
  // The lock's own retries cannot be aborted, and would wait for ever on a read-only folder too.
  await pRetry(whileLocked, {
    retries: Number.POSITIVE_INFINITY,
    factor: 1,
    minTimeout: LOCK_POLL_MS,
    signal,
    shouldRetry({ error, attemptNumber }) {
      if (systemCode(error) !== "ELOCKED") return false;
      if (attemptNumber === 2) announce(`Waiting for another process to finish ${entry}`);
      return true;
    },
  });
}
