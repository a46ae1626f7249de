import { clamp } from "@credalgraph/core/helpers";
import { z } from "zod";
import { type Architecture, size } from "./architecture.ts";
import { bpeMetadata } from "./bpe.ts";
import type { Checkpoint } from "./checkpoint.ts";
import type { Metadata } from "./gguf.ts";
import { inEachLayer, type Mapping, type OutputTensor, planTensors } from "./tensors.ts";

const positive = z.number().positive();

const Rope = z.object({
  rope_type: z.string().optional(),
  type: z.string().optional(),
  rope_theta: positive.optional(),
  factor: positive.default(1),
  low_freq_factor: positive.default(1),
  high_freq_factor: positive.default(4),
  original_max_position_embeddings: size.default(8192),
});

const Config = z.object({
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size.max(512),
  num_attention_heads: size,
  num_key_value_heads: size.nullish(),
  head_dim: size.nullish(),
  max_position_embeddings: size.default(2048),
  hidden_act: z.string().default("silu"),
  rms_norm_eps: positive.default(1e-6),
  tie_word_embeddings: z.boolean().default(false),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  rope_theta: positive.default(10_000),
  // transformers 5 renamed rope_scaling, and moved rope_theta into it.
  rope_scaling: Rope.nullish(),
  rope_parameters: Rope.nullish(),
});

type LlamaConfig = Awaited<ReturnType<typeof readConfig>>;

/** Some checkpoints also store rotary frequencies, or a second copy of tied embeddings. */
const unusedBy = (config: LlamaConfig) =>
  config.tie_word_embeddings ? /\.inv_freq$|^lm_head\.weight$/ : /\.inv_freq$/;

export const llama: Architecture = {
  modelType: "llama",
  className: "LlamaForCausalLM",
  files: ["chat_template.jinja"],
  async plan(checkpoint) {
    const config = await readConfig(checkpoint);
    const tokenizer = await bpeMetadata(checkpoint, config.vocab_size);
    return {
      metadata: { ...architectureMetadata(config), ...tokenizer },
      tensors: async () => [
        ...(await planTensors(checkpoint, mappings(config), unusedBy(config))),
        ...(config.rope.type === "llama3" ? [llama3Frequencies(config)] : []),
      ],
    };
  },
};

async function readConfig(checkpoint: Checkpoint) {
  const config = await checkpoint.readJson("config.json", Config);
  if (config.hidden_act !== "silu") {
    throw checkpoint.unsupported(`the activation ${config.hidden_act}`);
  }
  if (config.attention_bias || config.mlp_bias) throw checkpoint.unsupported("bias vectors");
  const rope = config.rope_scaling ?? config.rope_parameters ?? Rope.parse({});
  const ropeType = rope.rope_type ?? rope.type ?? "default";
  if (!["default", "linear", "llama3"].includes(ropeType)) {
    throw checkpoint.unsupported(`the rope scaling ${ropeType}`);
  }

  const heads = config.num_attention_heads;
  const keyHeads = config.num_key_value_heads ?? heads;
  const headSize = config.head_dim ?? config.hidden_size / heads;
  if (headSize % 2 !== 0 || heads % keyHeads !== 0) {
    throw checkpoint.corrupt("the attention heads in config.json do not divide evenly");
  }
  return {
    ...config,
    heads,
    keyHeads,
    headSize,
    rope: { ...rope, type: ropeType, theta: rope.rope_theta ?? config.rope_theta },
  };
}

function architectureMetadata(config: LlamaConfig): Metadata {
  const { rope, headSize } = config;
  return {
    "general.architecture": { string: "llama" },
    "llama.vocab_size": { uint32: config.vocab_size },
    "llama.context_length": { uint32: config.max_position_embeddings },
    "llama.embedding_length": { uint32: config.hidden_size },
    "llama.feed_forward_length": { uint32: config.intermediate_size },
    "llama.block_count": { uint32: config.num_hidden_layers },
    "llama.attention.head_count": { uint32: config.heads },
    "llama.attention.head_count_kv": { uint32: config.keyHeads },
    "llama.attention.key_length": { uint32: headSize },
    "llama.attention.value_length": { uint32: headSize },
    "llama.attention.layer_norm_rms_epsilon": { float32: config.rms_norm_eps },
    "llama.rope.dimension_count": { uint32: headSize },
    "llama.rope.freq_base": { float32: rope.theta },
    ...(rope.type === "linear" && {
      "llama.rope.scaling.type": { string: "linear" },
      "llama.rope.scaling.factor": { float32: rope.factor },
    }),
  };
}

function mappings(config: LlamaConfig): Mapping[] {
  const { hidden_size: hidden, intermediate_size: inner, vocab_size: vocab, headSize } = config;
  const queries = config.heads * headSize;
  const keys = config.keyHeads * headSize;
  const layer: Mapping[] = [
    { from: "input_layernorm", to: "attn_norm", shape: [hidden] },
    { from: "self_attn.q_proj", to: "attn_q", shape: [queries, hidden], headSize },
    { from: "self_attn.k_proj", to: "attn_k", shape: [keys, hidden], headSize },
    { from: "self_attn.v_proj", to: "attn_v", shape: [keys, hidden] },
    { from: "self_attn.o_proj", to: "attn_output", shape: [hidden, queries] },
    { from: "post_attention_layernorm", to: "ffn_norm", shape: [hidden] },
    { from: "mlp.gate_proj", to: "ffn_gate", shape: [inner, hidden] },
    { from: "mlp.up_proj", to: "ffn_up", shape: [inner, hidden] },
    { from: "mlp.down_proj", to: "ffn_down", shape: [hidden, inner] },
  ];
  return [
    { from: "model.embed_tokens", to: "token_embd", shape: [vocab, hidden] },
    ...inEachLayer(config.num_hidden_layers, "model.layers", layer),
    { from: "model.norm", to: "output_norm", shape: [hidden] },
    ...(config.tie_word_embeddings
      ? []
      : [{ from: "lm_head", to: "output", shape: [vocab, hidden] }]),
  ].map((each) => ({ ...each, from: `${each.from}.weight`, to: `${each.to}.weight` }));
}

/** Llama 3 slows the long rotary waves by `factor`, leaves the short ones, and blends between. */
function llama3Frequencies({ rope, headSize }: LlamaConfig): OutputTensor {
  const divisors = Float32Array.from({ length: headSize / 2 }, (_, pair) => {
    const wavelength = 2 * Math.PI * rope.theta ** ((2 * pair) / headSize);
    const turns = rope.original_max_position_embeddings / wavelength;
    const blend = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor);
    const unscaled = clamp(blend, 0, 1);
    return 1 / ((1 - unscaled) / rope.factor + unscaled);
  });
  return {
    name: "rope_freqs.weight",
    shape: [divisors.length],
    type: "F32",
    bytes: divisors.byteLength,
    data: () => [new Uint8Array(divisors.buffer)],
  };
}
