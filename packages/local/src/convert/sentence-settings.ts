// What sentence-transformers adds to a checkpoint. Without these files, it takes the mean.
import { z } from "zod";
import type { Checkpoint } from "./checkpoint.ts";
import { POOLING } from "./gguf.ts";

const FILES = {
  modules: "modules.json",
  pooling: "1_Pooling/config.json",
  input: "sentence_bert_config.json",
  prompts: "config_sentence_transformers.json",
};

export const SENTENCE_FILES = Object.values(FILES);

const Modules = z.array(z.object({ type: z.string() }));
const Pooling = z.looseObject({ pooling_mode: z.string().or(z.array(z.string())).optional() });
const Input = z.object({
  max_seq_length: z.int().min(3).nullish(),
  do_lower_case: z.boolean().default(false),
});
const Prompts = z.object({ default_prompt_name: z.string().nullish() });
const Tokenizer = z.object({ model_max_length: z.number().min(3).nullish() });

/** How a text's vector comes from its tokens', and how many tokens the model was made to read. */
export async function readSentenceSettings(checkpoint: Checkpoint) {
  const modules = await checkpoint.readJson(FILES.modules, Modules, "[]");
  const stranger = modules.find(({ type }) => !/\.(Transformer|Pooling|Normalize)$/.test(type));
  if (stranger) throw checkpoint.unsupported(`the module ${stranger.type}`);
  const prompts = await checkpoint.readJson(FILES.prompts, Prompts, "{}");
  if (prompts.default_prompt_name) throw checkpoint.unsupported("a default prompt");

  const input = await checkpoint.readJson(FILES.input, Input, "{}");
  const tokenizer = await checkpoint.readJson("tokenizer_config.json", Tokenizer, "{}");
  return {
    pooling: modules.length > 0 ? await poolingOf(checkpoint) : POOLING.mean,
    maxTokens: input.max_seq_length ?? tokenizer.model_max_length ?? Number.POSITIVE_INFINITY,
    lowercase: input.do_lower_case,
  };
}

async function poolingOf(checkpoint: Checkpoint): Promise<number> {
  const config = await checkpoint.readJson(FILES.pooling, Pooling);
  // Older releases have a flag for each mode, such as pooling_mode_mean_tokens.
  const flagged = Object.keys(config)
    .filter((key) => key.startsWith("pooling_mode_") && config[key] === true)
    .map((key) => key.replace(/^pooling_mode_|_tokens?$/g, ""));
  const mode = [config.pooling_mode ?? flagged].flat().join(" and ");
  if (mode === "mean" || mode === "cls") return POOLING[mode];
  throw checkpoint.unsupported(`the pooling ${mode || "none"}`);
}
