import { z } from "zod";
import { type Architecture, size } from "./architecture.ts";
import { readSentenceSettings, SENTENCE_FILES } from "./sentence-settings.ts";
import { inEachLayer, type Mapping, planTensors } from "./tensors.ts";
import { readTokenizer } from "./tokenizer.ts";
import { unigramMetadata } from "./unigram.ts";
import { wordPieceMetadata } from "./wordpiece.ts";

const Config = z.object({
  model_type: z.string(),
  pad_token_id: z.int().nonnegative().nullish(),
  vocab_size: size,
  hidden_size: size,
  intermediate_size: size,
  num_hidden_layers: size.max(512),
  num_attention_heads: size,
  max_position_embeddings: size.default(512),
  type_vocab_size: size.default(2),
  hidden_act: z.string().default("gelu"),
  layer_norm_eps: z.number().positive().default(1e-12),
  position_embedding_type: z.string().default("absolute"),
  is_decoder: z.boolean().default(false),
});

const TokenizerKind = z.object({ model: z.object({ type: z.string().optional() }) });

/** The pooler is a classifier's head, which plays no part in an embedding. */
const UNUSED = /^pooler\.|^embeddings\.(position|token_type)_ids$/;

export const bert: Architecture = {
  modelType: "bert",
  className: "BertModel",
  files: SENTENCE_FILES,
  async plan(checkpoint) {
    const config = await checkpoint.readJson("config.json", Config);
    const { hidden_act: activation, position_embedding_type: positions } = config;
    if (activation !== "gelu") throw checkpoint.unsupported(`the activation ${activation}`);
    if (positions !== "absolute") throw checkpoint.unsupported(`${positions} positions`);
    if (config.is_decoder) throw checkpoint.unsupported("a BERT decoder");
    if (config.hidden_size % config.num_attention_heads !== 0) {
      throw checkpoint.corrupt("the attention heads in config.json do not divide evenly");
    }
    const { pooling, maxTokens, lowercase } = await readSentenceSettings(checkpoint);
    // XLM-R numbers its positions from after the padding token's id.
    const first = config.model_type === xlmRoberta.modelType ? (config.pad_token_id ?? 1) + 1 : 0;
    const context = Math.min(maxTokens, config.max_position_embeddings - first);
    if (context < 1) throw checkpoint.corrupt("config.json leaves no position for a token");
    const tokenizer = await readTokenizer(checkpoint, config.vocab_size);
    const isUnigram = tokenizer.read(TokenizerKind).model.type === "Unigram";
    const tokenizerMetadata = isUnigram ? unigramMetadata : wordPieceMetadata;
    return {
      metadata: {
        "general.architecture": { string: "bert" },
        "bert.context_length": { uint32: context },
        "bert.embedding_length": { uint32: config.hidden_size },
        "bert.feed_forward_length": { uint32: config.intermediate_size },
        "bert.block_count": { uint32: config.num_hidden_layers },
        "bert.attention.head_count": { uint32: config.num_attention_heads },
        "bert.attention.layer_norm_epsilon": { float32: config.layer_norm_eps },
        "bert.attention.causal": { bool: false },
        "bert.pooling_type": { uint32: pooling },
        "tokenizer.ggml.token_type_count": { uint32: config.type_vocab_size },
        ...tokenizerMetadata(tokenizer, lowercase),
      },
      tensors: () => planTensors(checkpoint, mappings(config, { first, count: context }), UNUSED),
    };
  },
};

export const xlmRoberta: Architecture = {
  ...bert,
  modelType: "xlm-roberta",
  className: "XLMRobertaModel",
};

function mappings(config: z.infer<typeof Config>, usedPositions: Mapping["rows"]): Mapping[] {
  const { hidden_size: hidden, intermediate_size: inner } = config;
  const table = (from: string, to: string, rows: number): Mapping => ({
    from: `embeddings.${from}_embeddings.weight`,
    to: `${to}.weight`,
    shape: [rows, hidden],
  });
  const withBias = (from: string, to: string, ...shape: number[]): Mapping[] => [
    { from: `${from}.weight`, to: `${to}.weight`, shape },
    { from: `${from}.bias`, to: `${to}.bias`, shape: shape.slice(0, 1) },
  ];
  const positions = table("position", "position_embd", config.max_position_embeddings);
  return [
    table("word", "token_embd", config.vocab_size),
    { ...positions, rows: usedPositions, exact: true },
    { ...table("token_type", "token_types", config.type_vocab_size), exact: true },
    ...withBias("embeddings.LayerNorm", "token_embd_norm", hidden),
    ...inEachLayer(config.num_hidden_layers, "encoder.layer", [
      ...withBias("attention.self.query", "attn_q", hidden, hidden),
      ...withBias("attention.self.key", "attn_k", hidden, hidden),
      ...withBias("attention.self.value", "attn_v", hidden, hidden),
      ...withBias("attention.output.dense", "attn_output", hidden, hidden),
      ...withBias("attention.output.LayerNorm", "attn_output_norm", hidden),
      ...withBias("intermediate.dense", "ffn_up", inner, hidden),
      ...withBias("output.dense", "ffn_down", hidden, inner),
      ...withBias("output.LayerNorm", "layer_output_norm", hidden),
    ]),
  ];
}
