import type { Checkpoint } from "./checkpoint.ts";
import type { TensorInfo } from "./gguf.ts";
import { BLOCK_BYTES, BLOCK_WEIGHTS, quantize } from "./quantize.ts";
import { listTensors, readWeights, type StoredTensor, weightCount } from "./safetensors.ts";

export interface OutputTensor extends TensorInfo {
  data(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** A tensor's name in the checkpoint and in the GGUF file, and the shape that it must have. */
export interface Mapping {
  from: string;
  to: string;
  shape: number[];
  /** Set for rotary query and key matrices, whose rows are reordered within each head. */
  headSize?: number;
  /** Keeps only these rows. */
  rows?: { first: number; count: number } | undefined;
  /** Stays in float32. */
  exact?: boolean;
}

const WEIGHTS_PER_READ = 2 ** 18;

/**
 * The tensors of the GGUF file. Each reads its weights only when asked, a slice at a time.
 * The checkpoint may hold no others but those whose names match `unused`.
 */
export async function planTensors(
  checkpoint: Checkpoint,
  mappings: readonly Mapping[],
  unused: RegExp,
): Promise<OutputTensor[]> {
  const stored = await listTensors(checkpoint, unused);
  const tensors = mappings.map((mapping) => {
    const { from, shape } = mapping;
    const tensor = stored.get(from);
    if (!tensor) throw checkpoint.corrupt(`the tensor ${from} is missing`);
    if (tensor.shape.join() !== shape.join()) {
      throw checkpoint.corrupt(`${from} is [${tensor.shape}], not config.json's [${shape}]`);
    }
    stored.delete(from);
    return convertTensor(checkpoint, tensor, mapping);
  });
  const [unknown] = stored.keys();
  if (unknown) throw checkpoint.unsupported(`the unknown tensor ${unknown}`);
  return tensors;
}

/** One layer's mappings, for each of `count` layers whose names start with `prefix`. */
export function inEachLayer(count: number, prefix: string, layer: readonly Mapping[]): Mapping[] {
  return Array.from({ length: count }, (_, index) =>
    layer.map((mapping) => ({
      ...mapping,
      from: `${prefix}.${index}.${mapping.from}`,
      to: `blk.${index}.${mapping.to}`,
    })),
  ).flat();
}

function convertTensor(
  checkpoint: Checkpoint,
  tensor: StoredTensor,
  { to, headSize, rows, exact }: Mapping,
): OutputTensor {
  const shape = rows ? tensor.shape.with(0, rows.count) : tensor.shape;
  const total = weightCount(shape);
  const columns = shape.at(-1)!;
  const skipped = (rows?.first ?? 0) * columns;
  const quantized = !exact && shape.length === 2 && columns % BLOCK_WEIGHTS === 0;
  const step = headSize ? headSize * columns : WEIGHTS_PER_READ;
  return {
    name: to,
    shape,
    type: quantized ? "Q8_0" : "F32",
    bytes: quantized ? (total / BLOCK_WEIGHTS) * BLOCK_BYTES : total * 4,
    async *data() {
      for (let start = 0; start < total; start += step) {
        const read = await readWeights(tensor, skipped + start, Math.min(step, total - start));
        if (!allFinite(read)) throw checkpoint.corrupt(`${tensor.name} holds NaN or infinity`);
        const weights = headSize ? interleaveHalves(read, columns) : read;
        yield quantized ? quantize(weights) : new Uint8Array(weights.buffer);
      }
    },
  };
}

/** transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
function interleaveHalves(head: Float32Array, columns: number): Float32Array {
  const half = head.length / columns / 2;
  const result = new Float32Array(head.length);
  for (let row = 0; row < 2 * half; row++) {
    const from = ((row % 2) * half + (row >> 1)) * columns;
    result.set(head.subarray(from, from + columns), row * columns);
  }
  return result;
}

function allFinite(weights: Float32Array): boolean {
  for (let i = 0; i < weights.length; i++) {
    if (!Number.isFinite(weights[i])) return false;
  }
  return true;
}
