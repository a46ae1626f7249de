import { existsSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import { systemCode } from "@credalgraph/core/helpers";
import { z } from "zod";
import type { Checkpoint } from "./checkpoint.ts";
import { halfToFloat } from "./half.ts";

const SINGLE_FILE = "model.safetensors";
export const SHARD_INDEX = "model.safetensors.index.json";

const MAX_HEADER_BYTES = 100e6;
const BYTES_PER_WEIGHT = { F32: 4, F16: 2, BF16: 2 };

export type StoredTensor = Awaited<ReturnType<typeof readHeader>>[number];

const count = z.int().nonnegative();
const Entry = z.object({
  dtype: z.string(),
  shape: z.array(count),
  data_offsets: z.tuple([count, count]),
});
const Header = z
  .object({ __metadata__: z.unknown().optional() })
  .catchall(Entry)
  .transform(({ __metadata__, ...entries }) => entries as Record<string, z.infer<typeof Entry>>);

// Shards' names become paths, so they may name no other folder.
const Index = z.object({
  weight_map: z.record(z.string(), z.string().regex(/^[\w.-]+\.safetensors$/)),
});

/** The files that hold a checkpoint's weights: the one file, or else the shards in its index. */
export async function weightFiles(checkpoint: Checkpoint): Promise<string[]> {
  const index = await checkpoint.readText(SHARD_INDEX);
  const hasSingleFile = existsSync(join(checkpoint.folder, SINGLE_FILE));
  if (index === undefined || hasSingleFile) return [SINGLE_FILE];
  return [...new Set(Object.values(checkpoint.parseJson(SHARD_INDEX, index, Index).weight_map))];
}

/** Leaves out those whose names match `unused`, whatever their type. */
export async function listTensors(
  checkpoint: Checkpoint,
  unused: RegExp,
): Promise<Map<string, StoredTensor>> {
  const tensors = new Map<string, StoredTensor>();
  for (const file of await weightFiles(checkpoint)) {
    for (const each of await readHeader(checkpoint, file, unused)) tensors.set(each.name, each);
  }
  return tensors;
}

async function readHeader(checkpoint: Checkpoint, file: string, unused: RegExp) {
  const path = join(checkpoint.folder, file);
  const { size } = await stat(path).catch((error) => {
    throw systemCode(error) === "ENOENT" ? checkpoint.corrupt(`${file} is missing`) : error;
  });
  const length = Number((await readBytes(path, 0, 8)).readBigUInt64LE());
  const dataStart = 8 + length;
  if (length > MAX_HEADER_BYTES || dataStart > size) {
    throw checkpoint.corrupt(`${file} has no safetensors header (is it a Git LFS pointer?)`);
  }
  const header = checkpoint.parseJson(file, (await readBytes(path, 8, length)).toString(), Header);

  const used = Object.entries(header).filter(([name]) => !unused.test(name));
  return used.map(([name, { dtype, shape, data_offsets }]) => {
    if (!isFloat(dtype)) throw checkpoint.unsupported(`weights of type ${dtype}`);
    const [start, end] = data_offsets;
    if (end - start !== weightCount(shape) * BYTES_PER_WEIGHT[dtype]) {
      throw checkpoint.corrupt(`the size of ${name} does not match its shape`);
    }
    if (dataStart + end > size) throw checkpoint.corrupt(`${file} is cut short`);
    return { name, path, dtype, shape, position: dataStart + start };
  });
}

export function weightCount(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}

/** `length` weights of a tensor, from the one at `start`. */
export async function readWeights(
  { path, dtype, position }: StoredTensor,
  start: number,
  length: number,
): Promise<Float32Array> {
  const width = BYTES_PER_WEIGHT[dtype];
  const { buffer } = await readBytes(path, position + start * width, length * width);
  return dtype === "F32" ? new Float32Array(buffer) : widen(new Uint16Array(buffer), dtype);
}

let halves: Float32Array | undefined;

function widen(narrow: Uint16Array, dtype: "F16" | "BF16"): Float32Array {
  const weights = new Float32Array(narrow.length);
  if (dtype === "BF16") {
    // A bfloat16 is the upper half of a float32.
    const bits = new Uint32Array(weights.buffer);
    for (let i = 0; i < narrow.length; i++) bits[i] = narrow[i]! << 16;
  } else {
    halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfToFloat(bits));
    for (let i = 0; i < narrow.length; i++) weights[i] = halves[narrow[i]!]!;
  }
  return weights;
}

function isFloat(dtype: string): dtype is keyof typeof BYTES_PER_WEIGHT {
  return Object.hasOwn(BYTES_PER_WEIGHT, dtype);
}

async function readBytes(path: string, position: number, length: number): Promise<Buffer> {
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  } finally {
    await file.close();
  }
}
