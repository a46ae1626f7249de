import { z } from "zod";
import type { Checkpoint } from "./checkpoint.ts";
import type { Metadata } from "./gguf.ts";
import type { OutputTensor } from "./tensors.ts";

/** A family of models that the converter knows. */
export interface Architecture {
  /** The `model_type` and the one of `architectures` in its config.json. */
  modelType: string;
  className: string;
  /** What else describes such a model, besides its config and tokenizer. Any may be missing. */
  files: readonly string[];
  /** Refuses whatever has not been checked against Python. Only `tensors` needs the weights. */
  plan(checkpoint: Checkpoint): Promise<{ metadata: Metadata; tensors(): Promise<OutputTensor[]> }>;
}

/** A count in a config, which GGUF stores in 32 bits. */
export const size = z.int().positive().max(0xffff_ffff);
