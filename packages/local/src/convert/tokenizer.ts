import { z } from "zod";
import type { Checkpoint } from "./checkpoint.ts";

export const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4, unused: 5 };

const id = z.int().nonnegative();

const Vocabulary = z.object({
  added_tokens: z.array(z.object({ id, content: z.string(), special: z.boolean() })).default([]),
  model: z.object({
    vocab: z.preprocess(withIds, z.array(z.tuple([z.string(), id]))),
  }),
});

/** Unigram lists tokens in order, with scores. Not z.record, which would drop a token spelled "__proto__". */
function withIds(vocab: unknown): unknown[] {
  return Array.isArray(vocab)
    ? vocab.map((each, id) => [each?.[0], id])
    : Object.entries(vocab ?? {});
}

export type Tokenizer = Awaited<ReturnType<typeof readTokenizer>>;

/** tokenizer.json, for an embedding matrix of `size` rows. */
export async function readTokenizer(checkpoint: Checkpoint, size: number) {
  const text = await checkpoint.readText("tokenizer.json");
  if (text === undefined) throw checkpoint.unsupported("a tokenizer without tokenizer.json");
  // It is read in parts, its kind first, so that another kind is not called damaged.
  const read = <T>(part: z.ZodType<T>) => checkpoint.parseJson("tokenizer.json", text, part);
  return { checkpoint, read, readTable: () => tokenTable(checkpoint, read(Vocabulary), size) };
}

/** Each token's text and type, padded to the embedding matrix's rows. */
function tokenTable(checkpoint: Checkpoint, vocabulary: z.infer<typeof Vocabulary>, size: number) {
  const tokens = Array.from({ length: size }, (_, index) => `[PAD${index}]`);
  const types = tokens.map(() => TOKEN_TYPE.unused);
  const define = (index: number, token: string, type: number) => {
    if (index >= size) throw checkpoint.corrupt(`it has more tokens than its vocab_size, ${size}`);
    tokens[index] = token;
    types[index] = type;
  };
  for (const [token, index] of vocabulary.model.vocab) define(index, token, TOKEN_TYPE.normal);
  for (const { id, content, special } of vocabulary.added_tokens) {
    define(id, content, special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined);
  }
  if (new Set(tokens).size < size) throw checkpoint.corrupt("tokenizer.json repeats a token");
  const idOf = (token: string, name = token) => {
    if (!tokens.includes(token)) throw checkpoint.corrupt(`${name} is not in the vocabulary`);
    return { uint32: tokens.indexOf(token) };
  };
  return { tokens, types, idOf };
}
