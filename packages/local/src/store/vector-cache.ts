import { hash } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { sum } from "@credalgraph/core/helpers";
import { reasonOf } from "../errors.ts";
import { announce } from "../progress.ts";
import { cachePath } from "./cache.ts";
import { fingerprint } from "./digest.ts";

/** What one file holds. Texts are stored only as hashes. */
interface Chunk {
  signature: Float32Array;
  vectors: [hash: string, vector: Float32Array][];
}

/** A provider's vectors of one text vary a little from call to call. */
const LEAST_COSINE_OF_ONE_MODEL = 0.999;

export type VectorCache = Awaited<ReturnType<typeof openVectorCache>>;

/**
 * One model's unit vectors, by text. A file is named by the hash of its bytes, and never changed.
 * So processes need no lock, and a file that is damaged or half written is passed over.
 * `signature` is the model's vector of a fixed text. Files that hold another are passed over too.
 */
export async function openVectorCache(model: unknown, signature: Float32Array) {
  const folder = cachePath("vectors", fingerprint(JSON.stringify(model)));
  const stored = new Map<string, Float32Array>();
  for (const name of await readdir(folder).catch(() => [])) {
    const chunk = await readChunk(folder, name).catch(() => undefined);
    if (!chunk || !isSameDirection(chunk.signature, signature)) continue;
    for (const [key, vector] of chunk.vectors) stored.set(key, vector);
  }
  let isWritable = true;

  /** A cache that cannot be written only makes the next start slower, so this never throws. */
  async function add(embedded: readonly [text: string, vector: Float32Array][]): Promise<void> {
    if (embedded.length === 0 || !isWritable) return;
    const vectors = embedded.map(([text, vector]) => [fingerprint(text), vector]);
    const bytes = serialize({ signature, vectors });
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, nameOf(bytes)), bytes, { mode: 0o600 });
    } catch (error) {
      const fix = "Set XDG_CACHE_HOME to another folder, or every start will embed them again";
      if (isWritable) announce(`Could not keep the examples' vectors: ${reasonOf(error)}. ${fix}.`);
      isWritable = false;
    }
  }
  return { get: (text: string) => stored.get(fingerprint(text)), add };
}

async function readChunk(folder: string, name: string): Promise<Chunk | undefined> {
  const bytes = await readFile(join(folder, name));
  return nameOf(bytes) === name ? deserialize(bytes) : undefined;
}

function nameOf(bytes: Buffer): string {
  return `${hash("sha256", bytes)}.v8`;
}

function isSameDirection(a: Float32Array, b: Float32Array): boolean {
  const cosine = sum(Array.from(a, (value, i) => value * b[i]!));
  return a.length === b.length && cosine >= LEAST_COSINE_OF_ONE_MODEL;
}
