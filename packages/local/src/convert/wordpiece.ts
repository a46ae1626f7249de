import { z } from "zod";
import type { Metadata } from "./gguf.ts";
import { TOKEN_TYPE, type Tokenizer } from "./tokenizer.ts";

const Pipeline = z.object({
  normalizer: z
    .object({
      type: z.string(),
      lowercase: z.boolean().default(true),
      strip_accents: z.boolean().nullish(),
      handle_chinese_chars: z.boolean().default(true),
    })
    .nullish(),
  pre_tokenizer: z.object({ type: z.string() }).nullish(),
  model: z.object({ type: z.string().default("WordPiece") }),
});

/** The GGUF entries for BERT's own tokenizer. With `lowercased`, it gets no capitals anyway. */
export function wordPieceMetadata(tokenizer: Tokenizer, lowercased: boolean): Metadata {
  const { checkpoint, read, readTable } = tokenizer;
  const { normalizer, pre_tokenizer: split, model } = read(Pipeline);
  if (model.type !== "WordPiece") throw checkpoint.unsupported(`a ${model.type} tokenizer`);
  if (normalizer?.type !== "BertNormalizer") {
    throw checkpoint.unsupported(`the text normaliser ${normalizer?.type ?? "none"}`);
  }
  if (!normalizer.handle_chinese_chars) throw checkpoint.unsupported("words of Chinese characters");
  if (split?.type !== "BertPreTokenizer") {
    throw checkpoint.unsupported(`the pre-tokenizer "${split?.type ?? "none"}"`);
  }
  const { tokens, types, idOf } = readTable();
  if (types.includes(TOKEN_TYPE.userDefined)) throw checkpoint.unsupported("added tokens");

  // WordPiece marks the pieces that continue a word, and llama.cpp those that start one.
  const spelled = tokens.map((token, index) => {
    if (types[index] !== TOKEN_TYPE.normal) return token;
    return /^##./s.test(token) ? token.slice(2) : `▁${token}`;
  });
  const { lowercase, strip_accents } = normalizer;
  return {
    "tokenizer.ggml.model": { string: "bert" },
    "tokenizer.ggml.tokens": { strings: spelled },
    "tokenizer.ggml.token_type": { int32s: types },
    "tokenizer.ggml.normalizer.lowercase": { bool: lowercase || lowercased },
    // llama.cpp would take the vowels out of Korean and Hindi too, so embed/ does this itself.
    "tokenizer.ggml.normalizer.strip_accents": { bool: false },
    "credalgraph.strip_accents": { bool: strip_accents ?? lowercase },
    "tokenizer.ggml.bos_token_id": idOf("[CLS]"),
    // llama.cpp's own spelling.
    "tokenizer.ggml.seperator_token_id": idOf("[SEP]"),
    "tokenizer.ggml.unknown_token_id": idOf("[UNK]"),
    "tokenizer.ggml.padding_token_id": idOf("[PAD]"),
    "tokenizer.ggml.mask_token_id": idOf("[MASK]"),
  };
}
