import { parse } from "@credalgraph/core/helpers";
import { z } from "zod";

const Options = z.object({
  temperature: z.number().nonnegative().default(0.7),
  maxTokens: z.int().positive().default(512),
  seed: z.int().default(() => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
  stop: z.array(z.string().min(1)).default([]),
  logprobs: z.boolean().default(false),
  top_logprobs: z.int().min(0).max(100).default(0),
});

export type GenerationOptions = z.infer<typeof Options>;

/** Checks the options of one call, and fills in the defaults. */
export function generationOptions(options: z.input<typeof Options>): GenerationOptions {
  return parse(Options, options, "unsupported-input", "The local model's options");
}
