import { z } from "zod";
import type { Metadata } from "./gguf.ts";
import { TOKEN_TYPE, type Tokenizer } from "./tokenizer.ts";

const Step = z.object({
  type: z.string(),
  precompiled_charsmap: z.base64().nullish(),
  pattern: z.object({ Regex: z.string().optional() }).optional(),
  content: z.string().optional(),
  add_prefix_space: z.boolean().optional(),
  prepend_scheme: z.string().optional(),
});

const Pipeline = z.object({
  normalizer: Step.extend({ normalizers: z.array(Step).optional() }).nullish(),
  pre_tokenizer: Step.extend({ pretokenizers: z.array(Step).optional() }).nullish(),
  model: z.object({
    unk_id: z.int().nonnegative(),
    byte_fallback: z.boolean().default(false),
    vocab: z.array(z.tuple([z.string(), z.number()])),
  }),
});

/** The GGUF entries for XLM-R's SentencePiece tokenizer, which llama.cpp knows as T5's. */
export function unigramMetadata(tokenizer: Tokenizer, lowercased: boolean): Metadata {
  const { checkpoint, read, readTable } = tokenizer;
  const { normalizer, pre_tokenizer: split, model } = read(Pipeline);
  const normalizers = normalizer?.normalizers ?? (normalizer ? [normalizer] : []);
  const splits = split?.pretokenizers ?? (split ? [split] : []);
  const other = normalizers.find((step) => step.type !== "Precompiled" && !joinsSpaces(step));
  if (other) throw checkpoint.unsupported(`the text normaliser ${other.type}`);
  const words = splits.filter(({ type }) => type !== "WhitespaceSplit");
  if (words.length !== 1 || !marksEachWord(words[0]!)) {
    throw checkpoint.unsupported(`the pre-tokenizer "${words.map(({ type }) => type)}"`);
  }
  if (model.byte_fallback) throw checkpoint.unsupported("a Unigram tokenizer of bytes");
  if (lowercased) throw checkpoint.unsupported("lowercasing before a Unigram tokenizer");

  const { tokens, types, idOf } = readTable();
  if (types.includes(TOKEN_TYPE.userDefined)) throw checkpoint.unsupported("added tokens");
  if (model.unk_id >= tokens.length)
    throw checkpoint.corrupt("its unknown token is not in the vocabulary");
  const characterMap = normalizers.find((step) => step.precompiled_charsmap)?.precompiled_charsmap;
  return {
    "tokenizer.ggml.model": { string: "t5" },
    "tokenizer.ggml.tokens": { strings: tokens },
    "tokenizer.ggml.scores": { float32s: tokens.map((_, id) => model.vocab[id]?.[1] ?? 0) },
    "tokenizer.ggml.token_type": { int32s: types.with(model.unk_id, TOKEN_TYPE.unknown) },
    "tokenizer.ggml.add_space_prefix": { bool: true },
    "tokenizer.ggml.remove_extra_whitespaces": { bool: true },
    ...(characterMap && {
      "tokenizer.ggml.precompiled_charsmap": { bytes: Buffer.from(characterMap, "base64") },
    }),
    "tokenizer.ggml.add_bos_token": { bool: true },
    "tokenizer.ggml.add_eos_token": { bool: true },
    "tokenizer.ggml.bos_token_id": idOf("<s>"),
    "tokenizer.ggml.eos_token_id": idOf("</s>"),
    "tokenizer.ggml.padding_token_id": idOf("<pad>"),
    "tokenizer.ggml.unknown_token_id": { uint32: model.unk_id },
  };
}

function joinsSpaces({ type, pattern, content }: z.infer<typeof Step>): boolean {
  return type === "Replace" && pattern?.Regex === " {2,}" && content === " ";
}

function marksEachWord(step: z.infer<typeof Step>): boolean {
  const { type, add_prefix_space: marksFirst = true, prepend_scheme: scheme } = step;
  return type === "Metaspace" && marksFirst && scheme !== "never";
}
