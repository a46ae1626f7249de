import { link, mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { sum } from "@credalgraph/core/helpers";
import { type Checkpoint, checkpointAt } from "../convert/checkpoint.ts";
import { architectureOf } from "../convert/convert.ts";
import { SHARD_INDEX, weightFiles } from "../convert/safetensors.ts";
import { PINS } from "../defaults.ts";
import { modelNotFound } from "../errors.ts";
import { withBytesProgress } from "../progress.ts";
import type { Build } from "./cache.ts";
import { download } from "./download.ts";
import { describeFile, type RemoteFile } from "./hub.ts";
import type { HubSource } from "./source.ts";

const DESCRIPTIVE_FILES = ["tokenizer.json", "tokenizer_config.json", SHARD_INDEX];

/** Downloads a safetensors checkpoint. One that cannot be converted is refused before its weights. */
export async function fetchCheckpoint(source: HubSource, build: Build): Promise<Checkpoint> {
  const checkpoint = checkpointAt(join(build.scratch, "checkpoint"), source.repo);
  await rm(checkpoint.folder, { recursive: true, force: true });
  const repository = openRepository(source, build, checkpoint.folder);

  await repository.fetchFile(await repository.findRequired("config.json"));
  const architecture = await architectureOf(checkpoint);
  for (const name of [...DESCRIPTIVE_FILES, ...architecture.files]) {
    const file = await repository.find(name);
    if (file) await repository.fetchFile(file);
  }
  await architecture.plan(checkpoint);
  await repository.fetchWeights(await weightFiles(checkpoint));
  return checkpoint;
}

/** Downloads a .gguf file, with its other parts if it is split. */
export async function fetchGguf(source: HubSource, file: string, build: Build): Promise<void> {
  const [, stem, total] = /^(.*)-\d{5}-of-(\d{5})\.gguf$/.exec(file) ?? [];
  const part = (index: number) => `${stem}-${String(index + 1).padStart(5, "0")}-of-${total}.gguf`;
  const files = total ? Array.from({ length: Number(total) }, (_, index) => part(index)) : [file];
  await openRepository(source, build, build.output).fetchWeights(files);
}

/** One commit of a hub repository, whose files are fetched into a folder. */
function openRepository(source: HubSource, { scratch, signal }: Build, folder: string) {
  const { repo, revision } = source;
  const pin = PINS[repo];
  const digests = pin?.revision === revision ? pin.files : undefined;
  let commit: string | undefined;

  async function find(name: string): Promise<RemoteFile | undefined> {
    if (digests && !digests[name]) return undefined;
    const file = await describeFile({ repo, revision: commit ?? revision }, name, signal);
    // A branch may move while we download, so the first answer fixes the commit.
    commit ??= file?.commit;
    return file && { ...file, etag: digests?.[name] ?? file.etag };
  }

  async function findRequired(name: string): Promise<RemoteFile> {
    const file = await find(name);
    if (file) return file;
    throw modelNotFound(
      `The hub has no ${name} in ${repo} at ${revision}. Check the name and revision. A ` +
        "repository needs safetensors weights; for GGUF, name the file: owner/repo/file.gguf.",
    );
  }

  async function fetchFile(file: RemoteFile, onBytes?: (bytes: number) => void): Promise<void> {
    const path = await download(file, scratch, { signal, onBytes });
    // A GGUF file's folder in the repository is already in the name of its cache entry.
    const target = join(folder, source.file ? basename(file.name) : file.name);
    await mkdir(dirname(target), { recursive: true });
    // A link leaves the download in place for a retry, but not every file system has links.
    await link(path, target).catch(() => rename(path, target));
  }

  async function fetchWeights(names: readonly string[]): Promise<void> {
    const files: RemoteFile[] = [];
    for (const name of names) files.push(await findRequired(name));
    const total = sum(files.map(({ size = 0 }) => size));

    await withBytesProgress(`Downloading ${repo}`, total, async (setDone) => {
      let finished = 0;
      for (const file of files) {
        await fetchFile(file, (bytes) => setDone(finished + bytes));
        finished += file.size ?? 0;
      }
    });
  }

  return { find, findRequired, fetchFile, fetchWeights };
}
