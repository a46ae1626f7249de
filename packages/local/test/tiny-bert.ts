import { type Files, json, type Shapes, weightFiles } from "./tiny-checkpoint.ts";

export interface BertVariant {
  config?: Record<string, unknown>;
  normalizer?: Record<string, unknown>;
  tokenizer?: Record<string, unknown>;
  /** Further JSON files, by name. */
  files?: Record<string, unknown>;
}

const SPECIAL_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"];
const LETTERS = [
  ..."abcdefghijklmnopqrstuvwxyzWNïéमा제".normalize("NFC"),
  ..."제".normalize("NFD"),
];
const TOKENS = [
  ...SPECIAL_TOKENS,
  ...LETTERS.flatMap((letter) => [letter, `##${letter}`]),
  ...["?", ",", "[", "]", "猫", "where", "parcel"],
];

/** The files that sentence-transformers adds, for a model that pools as `pooling` says. */
export function pooled(pooling: object, ...more: string[]) {
  const modules = ["Transformer", "Pooling", ...more].map((type, idx) => ({
    idx,
    name: `${idx}`,
    path: idx === 0 ? "" : `${idx}_${type}`,
    type: `sentence_transformers.models.${type}`,
  }));
  return {
    "modules.json": modules,
    "1_Pooling/config.json": { word_embedding_dimension: 32, ...pooling },
  };
}

/** One for each feature that the converter accepts. `reference-embeddings.py` runs them all. */
export const BERT_VARIANTS = {
  bare: {},
  "cls-by-flag": {
    files: pooled({ pooling_mode_cls_token: true, pooling_mode_mean_tokens: false }),
  },
  "cls-by-name": { files: pooled({ pooling_mode: "cls" }) },
  cased: { normalizer: { lowercase: false } },
  accented: { normalizer: { strip_accents: false } },
  "lowercased-first": {
    normalizer: { lowercase: false },
    files: {
      ...pooled({ pooling_mode: "mean" }),
      "sentence_bert_config.json": { max_seq_length: 40, do_lower_case: true },
    },
  },
  "xlm-roberta": {
    config: { model_type: "xlm-roberta", architectures: ["XLMRobertaModel"], pad_token_id: 0 },
    files: { "tokenizer_config.json": { tokenizer_class: "BertTokenizer" } },
  },
} satisfies Record<string, BertVariant>;

/** The files of a real, two-layer BERT with seeded random weights. It reads 64 tokens. */
export function tinyBert(variant: BertVariant = {}): Files {
  const normalizer = {
    type: "BertNormalizer",
    clean_text: true,
    handle_chinese_chars: true,
    strip_accents: null,
    lowercase: true,
    ...variant.normalizer,
  };
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false };
  const described = {
    "config.json": {
      architectures: ["BertModel"],
      model_type: "bert",
      vocab_size: TOKENS.length,
      hidden_size: 32,
      intermediate_size: 64,
      num_hidden_layers: 2,
      num_attention_heads: 2,
      max_position_embeddings: 64,
      ...variant.config,
    },
    "tokenizer.json": {
      added_tokens: SPECIAL_TOKENS.map((content, id) => ({ id, content, special: true, ...flags })),
      normalizer,
      pre_tokenizer: { type: "BertPreTokenizer" },
      model: {
        type: "WordPiece",
        unk_token: "[UNK]",
        continuing_subword_prefix: "##",
        max_input_chars_per_word: 100,
        vocab: Object.fromEntries(TOKENS.map((token, id) => [token, id])),
      },
      ...variant.tokenizer,
    },
    "tokenizer_config.json": {
      do_lower_case: normalizer.lowercase,
      strip_accents: normalizer.strip_accents,
    },
    ...variant.files,
  };
  return {
    ...Object.fromEntries(Object.entries(described).map(([name, value]) => [name, json(value)])),
    ...weightFiles(shapes(), {}),
  };
}

function shapes(): Shapes {
  const withBias = (name: string, ...shape: number[]): Shapes => [
    [`${name}.weight`, shape],
    [`${name}.bias`, shape.slice(0, 1)],
  ];
  const layer = (at: string) => [
    ...["self.query", "self.key", "self.value", "output.dense"].flatMap((name) =>
      withBias(`${at}.attention.${name}`, 32, 32),
    ),
    ...withBias(`${at}.attention.output.LayerNorm`, 32),
    ...withBias(`${at}.intermediate.dense`, 64, 32),
    ...withBias(`${at}.output.dense`, 32, 64),
    ...withBias(`${at}.output.LayerNorm`, 32),
  ];
  return [
    ["embeddings.word_embeddings.weight", [TOKENS.length, 32]],
    ["embeddings.position_embeddings.weight", [64, 32]],
    ["embeddings.token_type_embeddings.weight", [2, 32]],
    ...withBias("embeddings.LayerNorm", 32),
    ...layer("encoder.layer.0"),
    ...layer("encoder.layer.1"),
    ...withBias("pooler.dense", 32, 32),
  ];
}
