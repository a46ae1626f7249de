import { z } from "zod";
import type { Checkpoint } from "./checkpoint.ts";
import type { Metadata } from "./gguf.ts";
import { readTokenizer } from "./tokenizer.ts";

/** llama.cpp's names for the ways to split text before merging, keyed as `describeSplit` does. */
const PRE_TOKENIZERS = new Map([
  ["Digits, ByteLevel", "smollm"],
  ["ByteLevel", "gpt-2"],
  [
    String.raw`Split (?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+, ByteLevel without regex, whole words`,
    "llama-bpe",
  ],
]);

const SplitStep = z.object({
  type: z.string(),
  individual_digits: z.boolean().optional(),
  add_prefix_space: z.boolean().optional(),
  use_regex: z.boolean().optional(),
  pattern: z.object({ Regex: z.string().optional() }).optional(),
});

const Template = z.object({
  single: z.array(z.object({ SpecialToken: z.object({ id: z.string() }).optional() })).optional(),
});

const Pipeline = z.object({
  normalizer: z.object({ type: z.string() }).nullish(),
  pre_tokenizer: SplitStep.extend({ pretokenizers: z.array(SplitStep).optional() }).nullish(),
  post_processor: Template.extend({ processors: z.array(Template).optional() }).nullish(),
  model: z.object({
    type: z.string().default("BPE"),
    byte_fallback: z.boolean().optional(),
    ignore_merges: z.boolean().optional(),
  }),
});

const Merges = z.object({
  model: z.object({
    merges: z.array(z.union([z.string(), z.array(z.string()).transform((pair) => pair.join(" "))])),
  }),
});

const NamedToken = z
  .union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)])
  .nullish();

const Settings = z.object({
  bos_token: NamedToken,
  eos_token: NamedToken,
  chat_template: z
    .union([
      z.string(),
      z
        .array(z.object({ name: z.string(), template: z.string() }))
        .transform((all) => all.find(({ name }) => name === "default")?.template),
    ])
    .nullish(),
});

/** The GGUF entries for a byte-level BPE tokenizer, padded to the embedding matrix's rows. */
export async function bpeMetadata(checkpoint: Checkpoint, size: number): Promise<Metadata> {
  const { read, readTable } = await readTokenizer(checkpoint, size);
  const pipeline = read(Pipeline);
  const preTokenizer = preTokenizerOf(checkpoint, pipeline);
  const { tokens, types, idOf } = readTable();

  const settings = await checkpoint.readJson("tokenizer_config.json", Settings);
  const template = (await checkpoint.readText("chat_template.jinja")) ?? settings.chat_template;
  const prepended = prependedToken(pipeline);
  const [bos, eos] = [prepended ?? settings.bos_token ?? settings.eos_token, settings.eos_token];

  return {
    "tokenizer.ggml.model": { string: "gpt2" },
    "tokenizer.ggml.pre": { string: preTokenizer },
    "tokenizer.ggml.tokens": { strings: tokens },
    "tokenizer.ggml.token_type": { int32s: types },
    "tokenizer.ggml.merges": { strings: read(Merges).model.merges },
    "tokenizer.ggml.bos_token_id": idOf(bos ?? "", "its bos_token or eos_token"),
    "tokenizer.ggml.eos_token_id": idOf(eos ?? "", "its bos_token or eos_token"),
    "tokenizer.ggml.add_bos_token": { bool: prepended !== undefined },
    ...(template && { "tokenizer.chat_template": { string: template } }),
  };
}

function preTokenizerOf(checkpoint: Checkpoint, pipeline: z.infer<typeof Pipeline>): string {
  const { model, normalizer } = pipeline;
  if (model.type !== "BPE") throw checkpoint.unsupported(`a ${model.type} tokenizer`);
  if (model.byte_fallback) throw checkpoint.unsupported("a SentencePiece tokenizer");
  if (normalizer) throw checkpoint.unsupported(`the text normaliser ${normalizer.type}`);
  const split = describeSplit(pipeline);
  const name = PRE_TOKENIZERS.get(split);
  if (!name) throw checkpoint.unsupported(`the pre-tokenizer "${split}"`);
  return name;
}

function describeSplit({ pre_tokenizer, model }: z.infer<typeof Pipeline>): string {
  const steps = pre_tokenizer ? (pre_tokenizer.pretokenizers ?? [pre_tokenizer]) : [];
  const descriptions = steps.map((step) => {
    const details = [
      step.pattern?.Regex,
      step.individual_digits === false && "in groups",
      step.add_prefix_space && "with a leading space",
      step.use_regex === false && "without regex",
    ];
    return [step.type, ...details.filter(Boolean)].join(" ");
  });
  return [...descriptions, ...(model.ignore_merges ? ["whole words"] : [])].join(", ");
}

/** The token that transformers puts before every text, if any. */
function prependedToken({ post_processor }: z.infer<typeof Pipeline>): string | undefined {
  const steps = post_processor?.processors ?? [post_processor];
  return steps.find((step) => step?.single)?.single?.[0]?.SpecialToken?.id;
}
