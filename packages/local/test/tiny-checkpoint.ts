import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { floatToHalf } from "../src/convert/half.ts";

export type Files = Record<string, Buffer>;

export interface Variant {
  config?: Record<string, unknown>;
  tokenizer?: Record<string, unknown>;
  bpe?: Record<string, unknown>;
  settings?: Record<string, unknown>;
  dtype?: "BF16" | "F16" | "F32";
  shards?: number;
  seed?: number;
}

const BYTE_LEVEL = { type: "ByteLevel", add_prefix_space: false, trim_offsets: true };
const MERGES = ["Ġ t", "h e", "Ġt he", "e r", "1 2", "12 3", "123 4", ". Ċ", "' S"];
const SPECIAL_TOKENS = ["<|im_start|>", "<|im_end|>"];
const CHAT_TEMPLATE =
  "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}" +
  "<|im_start|>assistant\n";

/** One for each feature that the converter accepts. `reference.py` runs them all in transformers. */
export const VARIANTS = {
  plain: {},
  "f16-sharded": { dtype: "F16", shards: 3 },
  "f32-untied": { dtype: "F32", config: { tie_word_embeddings: false } },
  "unquantisable-rows": { config: { intermediate_size: 80 } },
  "wide-heads": { config: { head_dim: 32 } },
  "rope-linear": { config: { rope_scaling: { type: "linear", factor: 4 } } },
  "rope-llama3": {
    config: {
      rope_parameters: {
        rope_type: "llama3",
        rope_theta: 500,
        factor: 8,
        low_freq_factor: 1,
        high_freq_factor: 4,
        original_max_position_embeddings: 64,
      },
    },
  },
  "gpt2-tokenizer": { tokenizer: { pre_tokenizer: BYTE_LEVEL } },
  "llama3-tokenizer": {
    bpe: { ignore_merges: true, merges: MERGES.map((merge) => merge.split(" ")) },
    tokenizer: {
      pre_tokenizer: {
        type: "Sequence",
        pretokenizers: [
          {
            type: "Split",
            pattern: {
              Regex: String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+`,
            },
            behavior: "Isolated",
            invert: false,
          },
          { ...BYTE_LEVEL, use_regex: false },
        ],
      },
      post_processor: {
        type: "TemplateProcessing",
        single: [
          { SpecialToken: { id: "<|im_start|>", type_id: 0 } },
          { Sequence: { id: "A", type_id: 0 } },
        ],
        pair: [],
        special_tokens: {
          "<|im_start|>": { id: "<|im_start|>", ids: [0], tokens: ["<|im_start|>"] },
        },
      },
    },
  },
} satisfies Record<string, Variant>;

/** The files of a real, two-layer Llama with seeded random weights. */
export function tinyCheckpoint(variant: Variant = {}): Files {
  const config = {
    architectures: ["LlamaForCausalLM"],
    model_type: "llama",
    vocab_size: 288,
    hidden_size: 64,
    intermediate_size: 96,
    num_hidden_layers: 2,
    num_attention_heads: 4,
    num_key_value_heads: 2,
    head_dim: 16,
    max_position_embeddings: 1024,
    tie_word_embeddings: true,
    ...variant.config,
  };
  return {
    "config.json": json(config),
    "tokenizer.json": json(tokenizer(variant)),
    "tokenizer_config.json": json({
      bos_token: SPECIAL_TOKENS[0],
      eos_token: { __type: "AddedToken", content: SPECIAL_TOKENS[1] },
      chat_template: CHAT_TEMPLATE,
      ...variant.settings,
    }),
    ...weightFiles(shapes(config), variant),
  };
}

export function writeFiles(folder: string, files: Files): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

export function json(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

function tokenizer(variant: Variant) {
  // Byte-level BPE spells unprintable bytes with the characters from U+0100 on.
  let substitute = 0x100;
  const alphabet = Array.from({ length: 256 }, (_, byte) => {
    const printable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
    return String.fromCharCode(printable ? byte : substitute++);
  });
  const tokens = [...SPECIAL_TOKENS, ...alphabet, ...MERGES.map((merge) => merge.replace(" ", ""))];
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false };
  return {
    added_tokens: SPECIAL_TOKENS.map((content, id) => ({ id, content, special: true, ...flags })),
    pre_tokenizer: {
      type: "Sequence",
      pretokenizers: [{ type: "Digits", individual_digits: true }, BYTE_LEVEL],
    },
    model: {
      type: "BPE",
      vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
      merges: MERGES,
      ...variant.bpe,
    },
    ...variant.tokenizer,
  };
}

export type Shapes = [name: string, shape: number[]][];

function shapes(config: {
  intermediate_size: number;
  head_dim: number;
  tie_word_embeddings: boolean;
}): Shapes {
  const { intermediate_size: inner, head_dim: head } = config;
  const layer = (index: number) =>
    Object.entries({
      input_layernorm: [64],
      post_attention_layernorm: [64],
      "self_attn.q_proj": [4 * head, 64],
      "self_attn.k_proj": [2 * head, 64],
      "self_attn.v_proj": [2 * head, 64],
      "self_attn.o_proj": [64, 4 * head],
      "mlp.gate_proj": [inner, 64],
      "mlp.up_proj": [inner, 64],
      "mlp.down_proj": [64, inner],
    }).map(([name, shape]): Shapes[number] => [`model.layers.${index}.${name}.weight`, shape]);
  const all: Shapes = [["model.embed_tokens.weight", [288, 64]], ...layer(0), ...layer(1)];
  all.push(["model.norm.weight", [64]]);
  if (!config.tie_word_embeddings) all.push(["lm_head.weight", [288, 64]]);
  return all;
}

export function weightFiles(all: Shapes, { dtype = "BF16", shards = 1, seed = 1 }: Variant): Files {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 0x7fff_ffff;
    return state / 0x7fff_ffff;
  };
  const tensors = all.map(([name, shape], index) => {
    const isScale = shape.length === 1 && name.endsWith(".weight");
    const weight = () => (isScale ? 0.5 + random() : (random() - 0.5) / 2);
    const weights = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, weight);
    const file = shards > 1 ? `model-${index % shards}.safetensors` : "model.safetensors";
    return { name, shape, file, data: encode(weights, dtype) };
  });

  const files: Files = {};
  for (const file of new Set(tensors.map(({ file }) => file))) {
    const held = tensors.filter((tensor) => tensor.file === file);
    let end = 0;
    const entries = held.map(({ name, shape, data }) => {
      end += data.length;
      return [name, { dtype, shape, data_offsets: [end - data.length, end] }];
    });
    const header = json({ __metadata__: { format: "pt" }, ...Object.fromEntries(entries) });
    const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
    files[file] = Buffer.concat([length, header, ...held.map(({ data }) => data)]);
  }
  if (shards > 1) {
    const weight_map = Object.fromEntries(tensors.map(({ name, file }) => [name, file]));
    files["model.safetensors.index.json"] = json({ metadata: {}, weight_map });
  }
  return files;
}

function encode(weights: Float32Array, dtype: Variant["dtype"]): Buffer {
  if (dtype === "F32") return Buffer.from(weights.buffer);
  const narrow =
    dtype === "BF16"
      ? Uint16Array.from(new Uint32Array(weights.buffer), (bits) => bits >>> 16)
      : Uint16Array.from(
          weights,
          (weight) => floatToHalf(Math.abs(weight)) | (weight < 0 ? 0x8000 : 0),
        );
  return Buffer.from(narrow.buffer);
}
