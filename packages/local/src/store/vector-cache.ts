import { createHash } from "node:crypto";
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

/**
 * One model's unit vectors, by text. A file is named by the hash of its bytes, and never changed.
 * So processes need no lock, and a file that is damaged or half written is passed over.
 */
export class VectorCache {
  readonly #folder: string;
  readonly #signature: Float32Array;
  readonly #vectors: Map<string, Float32Array>;
  #isWritable = true;

  /** `signature` is the model's vector of a fixed text. Files that hold another are passed over. */
  static async open(model: unknown, signature: Float32Array): Promise<VectorCache> {
    const folder = cachePath("vectors", fingerprint(JSON.stringify(model)));
    const chunks: Chunk[] = [];
    for (const name of await readdir(folder).catch(() => [])) {
      const chunk = await readChunk(folder, name).catch(() => undefined);
      if (chunk && isSameDirection(chunk.signature, signature)) chunks.push(chunk);
    }
    return new VectorCache(folder, signature, chunks);
  }

  private constructor(folder: string, signature: Float32Array, chunks: Chunk[]) {
    this.#folder = folder;
    this.#signature = signature;
    this.#vectors = new Map(chunks.flatMap(({ vectors }) => vectors));
  }

  get(text: string): Float32Array | undefined {
    return this.#vectors.get(fingerprint(text));
  }

  /** A cache that cannot be written only makes the next start slower, so this never throws. */
  async add(embedded: readonly [text: string, vector: Float32Array][]): Promise<void> {
    if (embedded.length === 0 || !this.#isWritable) return;
    const vectors = embedded.map(([text, vector]) => [fingerprint(text), vector]);
    const bytes = serialize({ signature: this.#signature, vectors });
    try {
      await mkdir(this.#folder, { recursive: true });
      await writeFile(join(this.#folder, nameOf(bytes)), bytes, { mode: 0o600 });
    } catch (error) {
      const fix = "Set XDG_CACHE_HOME to another folder, or every start will embed them again";
      if (this.#isWritable)
        announce(`Could not keep the examples' vectors: ${reasonOf(error)}. ${fix}.`);
      this.#isWritable = false;
    }
  }
}

async function readChunk(folder: string, name: string): Promise<Chunk | undefined> {
  const bytes = await readFile(join(folder, name));
  return nameOf(bytes) === name ? deserialize(bytes) : undefined;
}

function nameOf(bytes: Buffer): string {
  return `${createHash("sha256").update(bytes).digest("hex")}.v8`;
}

function isSameDirection(a: Float32Array, b: Float32Array): boolean {
  const cosine = sum(Array.from(a, (value, i) => value * b[i]!));
  return a.length === b.length && cosine >= LEAST_COSINE_OF_ONE_MODEL;
}
