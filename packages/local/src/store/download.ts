import { existsSync } from "node:fs";
import { open, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { corruptModel, LocalModelError, reasonOf } from "../errors.ts";
import { isFileSystemError } from "./cache.ts";
import { fingerprint, isDigest, matchesDigest } from "./digest.ts";
import { cannotDownload, proxyAdvice, type RemoteFile, request, timeoutMs } from "./hub.ts";
import { withinRateLimit } from "./rate-limit.ts";

const MAX_FRUITLESS_ATTEMPTS = 3;
const RETRY_DELAY_MS = 250;

interface Options {
  signal: AbortSignal;
  onBytes?: (bytes: number) => void;
}

/** Fetches a file into `folder`, resuming what is there, checks it and returns its path. */
export async function download(
  file: RemoteFile,
  folder: string,
  options: Options,
): Promise<string> {
  // Named by version, so that the start of one is never joined to the end of another.
  const version = file.etag ?? file.commit;
  const path = join(folder, fingerprint(`${file.name}@${version}`));
  const resumed = version !== undefined && existsSync(path);
  if (!resumed) await rm(path, { force: true });

  await transferWithRetries(file, path, options);
  if (await isIntact(file, path)) return path;
  await rm(path, { force: true });
  // The fault may lie in the part that an earlier run left.
  if (resumed) return download(file, folder, options);
  throw corruptModel(
    `${file.name} of ${file.repo} does not match its checksum or size, and was discarded. ` +
      "Try again; if it happens again, check any proxy or HF_ENDPOINT mirror.",
  );
}

async function transferWithRetries(file: RemoteFile, path: string, options: Options) {
  let furthest = await sizeOf(path);
  let fruitless = 0;
  while (true) {
    try {
      return await withinRateLimit(() => transfer(file, path, options), options.signal);
    } catch (error) {
      options.signal.throwIfAborted();
      if (isFileSystemError(error) || error instanceof LocalModelError) throw error;
      const reached = await sizeOf(path);
      fruitless = reached > furthest ? 0 : fruitless + 1;
      furthest = Math.max(furthest, reached);
      if (fruitless === MAX_FRUITLESS_ATTEMPTS) {
        const fix = "Check the connection and try again: the download will resume";
        throw cannotDownload(
          file.repo,
          `${file.name} broke off (${reasonOf(error)}). ${fix}${proxyAdvice()}`,
          error,
        );
      }
      await sleep(RETRY_DELAY_MS * fruitless, undefined, { signal: options.signal });
    }
  }
}

async function transfer(file: RemoteFile, path: string, { signal, onBytes }: Options) {
  const offset = await sizeOf(path);
  if (file.size !== undefined && offset >= file.size) return;

  const stalled = new AbortController();
  const watchdog = setTimeout(
    () => stalled.abort(new Error("the server fell silent")),
    timeoutMs(),
  );
  try {
    const { response } = await request(file.url, {
      headers: offset > 0 ? { range: `bytes=${offset}-` } : {},
      signal: AbortSignal.any([signal, stalled.signal]),
    });
    // Nothing lies past the offset, so the file is whole, or else will fail its check.
    if (response.status === 416) return;
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);

    // A server that ignores the range sends the whole file.
    const continues = response.status === 206;
    let bytes = continues ? offset : 0;
    // Each write is awaited, so that after a failure the file's size is where to resume.
    const output = await open(path, continues ? "a" : "w");
    try {
      for await (const chunk of response.body) {
        await output.writeFile(chunk);
        watchdog.refresh();
        bytes += chunk.length;
        onBytes?.(bytes);
      }
      await output.sync();
    } finally {
      await output.close();
    }
    if (bytes < (file.size ?? 0)) throw new Error("the connection closed early");
  } finally {
    clearTimeout(watchdog);
    // Frees the connection of a body that was not read.
    stalled.abort();
  }
}

async function isIntact({ size, etag }: RemoteFile, path: string): Promise<boolean> {
  if (size !== undefined && size !== (await sizeOf(path))) return false;
  return etag !== undefined && isDigest(etag) ? matchesDigest(path, etag) : true;
}

async function sizeOf(path: string): Promise<number> {
  return existsSync(path) ? (await stat(path)).size : 0;
}
