import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { sum } from "@credalgraph/core/helpers";
import { z } from "zod";
import { withBytesProgress } from "../progress.ts";
import type { Architecture } from "./architecture.ts";
import { bert, xlmRoberta } from "./bert.ts";
import type { Checkpoint } from "./checkpoint.ts";
import { ggufHeader, padding } from "./gguf.ts";
import { llama } from "./llama.ts";

/** Names what the converter writes. Raise the version when that changes: caches then refill. */
export const CONVERSION = "q8_0-v1";

const ARCHITECTURES = [llama, bert, xlmRoberta];

const Kind = z.object({
  model_type: z.string().default("unknown"),
  architectures: z.array(z.string()).nullish(),
  quantization_config: z.unknown().optional(),
});

/** Needs only config.json. */
export async function architectureOf(checkpoint: Checkpoint): Promise<Architecture> {
  const kind = await checkpoint.readJson("config.json", Kind);
  const named = kind.architectures?.[0];
  const architecture = ARCHITECTURES.find(
    ({ modelType, className }) => modelType === kind.model_type && (!named || named === className),
  );
  if (!architecture) throw checkpoint.unsupported(`the architecture ${named ?? kind.model_type}`);
  if (kind.quantization_config) throw checkpoint.unsupported("weights that are already quantised");
  return architecture;
}

/** Writes a safetensors checkpoint as a Q8_0 GGUF file, a slice at a time. */
export async function convert(
  checkpoint: Checkpoint,
  target: string,
  signal?: AbortSignal,
): Promise<void> {
  const plan = await (await architectureOf(checkpoint)).plan(checkpoint);
  const tensors = await plan.tensors();
  const total = sum(tensors.map(({ bytes }) => bytes));

  async function* contents(setDone: (bytes: number) => void) {
    yield ggufHeader(plan.metadata, tensors);
    let done = 0;
    for (const tensor of tensors) {
      yield* tensor.data();
      yield padding(tensor.bytes);
      done += tensor.bytes;
      setDone(done);
    }
  }
  await withBytesProgress(`Converting ${checkpoint.name}`, total, (setDone) =>
    pipeline(contents(setDone), createWriteStream(target, { flush: true }), { signal }),
  );
}
