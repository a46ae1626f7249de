import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { corruptModel, reasonOf } from "../errors.ts";
import { hashFile } from "./digest.ts";

const RECEIPT = "receipt.json";

type Receipt = { file: string; size: number; mtimeMs: number; sha256: string }[];

/** Records the files of a cache entry, so that later damage is noticed before the engine runs. */
export async function writeReceipt(folder: string): Promise<void> {
  const receipt: Receipt = [];
  for (const file of await readdir(folder)) {
    const path = join(folder, file);
    const { size, mtimeMs } = await stat(path);
    receipt.push({ file, size, mtimeMs, sha256: await hashFile(path) });
  }
  await writeFile(join(folder, RECEIPT), JSON.stringify(receipt), { flush: true });
}

/** Hashes only the files that were touched since, so a usual start costs nothing. */
export async function checkReceipt(folder: string): Promise<void> {
  try {
    const receipt: Receipt = JSON.parse(await readFile(join(folder, RECEIPT), "utf8"));
    for (const expected of receipt) {
      const path = join(folder, expected.file);
      const { size, mtimeMs } = await stat(path);
      const intact =
        size === expected.size &&
        (mtimeMs === expected.mtimeMs || (await hashFile(path)) === expected.sha256);
      if (!intact) throw new Error(`${expected.file} has changed since it was stored`);
    }
  } catch (cause) {
    throw corruptModel(
      `A cached model is damaged: ${reasonOf(cause)}. Delete ${folder} to have it made again.`,
      cause,
    );
  }
}
