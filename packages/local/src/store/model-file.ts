import { existsSync } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { checkpointAt } from "../convert/checkpoint.ts";
import { architectureOf, CONVERSION, convert } from "../convert/convert.ts";
import { modelNotFound, reasonOf } from "../errors.ts";
import { cachePath, ensureCached, type Fill, isFileSystemError } from "./cache.ts";
import { fingerprint } from "./digest.ts";
import { checkReceipt, writeReceipt } from "./receipt.ts";
import { fetchCheckpoint, fetchGguf } from "./repository.ts";
import type { HubSource, Source } from "./source.ts";

const CONVERTED = "model.gguf";

/** The path of a model's GGUF file, which is downloaded and converted first if need be. */
export async function modelFile(source: Source, signal: AbortSignal): Promise<string> {
  if ("repo" in source) return fromHub(source, signal);
  try {
    const isFolder = (await stat(source.path)).isDirectory();
    return isFolder ? await fromFolder(source.path, signal) : source.path;
  } catch (cause) {
    if (!isFileSystemError(cause)) throw cause;
    const message = `Could not read ${source.path}: ${reasonOf(cause)}. Check its files and permissions.`;
    throw modelNotFound(message, cause);
  }
}

async function fromHub(source: HubSource, signal: AbortSignal): Promise<string> {
  const { repo, revision, file } = source;
  const leaves = [revision, file ?? CONVERSION].map(encodeURIComponent);
  const entry = cachePath("models", repo, ...leaves);
  await ensureModel(entry, signal, async (build) => {
    if (file) return fetchGguf(source, file, build);
    const checkpoint = await fetchCheckpoint(source, build);
    await convert(checkpoint, join(build.output, CONVERTED), build.signal);
  });
  return join(entry, file ? basename(file) : CONVERTED);
}

async function fromFolder(folder: string, signal: AbortSignal): Promise<string> {
  const names = (await readdir(folder)).sort();
  if (!names.includes("config.json")) {
    throw modelNotFound(
      `${folder} has no config.json. Give a folder written by save_pretrained, or a .gguf file.`,
    );
  }
  // A checkpoint that is saved again gets a new entry, which replaces the old one.
  const checkpoint = checkpointAt(folder, folder);
  const { files } = await architectureOf(checkpoint);
  const nested = files.filter((name) => name.includes("/") && existsSync(join(folder, name)));
  const stamps = [CONVERSION];
  for (const name of [...names, ...nested].filter((name) =>
    /\.(json|jinja|safetensors)$/.test(name),
  )) {
    const { size, mtimeMs } = await stat(join(folder, name));
    stamps.push(`${name} ${size} ${mtimeMs}`);
  }
  const version = fingerprint(stamps.join("\n"));
  const versions = cachePath("folders", fingerprint(folder));

  await ensureModel(join(versions, version), signal, async (build) => {
    await convert(checkpoint, join(build.output, CONVERTED), build.signal);
    for (const old of (await readdir(versions)).filter((name) => !name.startsWith(version))) {
      // Windows will not delete a model that another process has open; the next conversion will.
      await rm(join(versions, old), { recursive: true }).catch(() => {});
    }
  });
  return join(versions, version, CONVERTED);
}

async function ensureModel(entry: string, signal: AbortSignal, fill: Fill): Promise<void> {
  await ensureCached(entry, (build) => fill(build).then(() => writeReceipt(build.output)), signal);
  await checkReceipt(entry);
}
