import { z } from "zod";
import { type Checkpoint, corrupt, parseJson, readText, unsupported } from "./checkpoint.ts";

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

/** Gives a part of tokenizer.json. Its kind is read first, so that another kind is not called damaged. */
export type Tokenizer = <T>(part: z.ZodType<T>) => T;

export async function readTokenizer(checkpoint: Checkpoint): Promise<Tokenizer> {
  const text = await readText(checkpoint, "tokenizer.json");
  if (text === undefined) throw unsupported(checkpoint, "a tokenizer without tokenizer.json");
  return (part) => parseJson(checkpoint, "tokenizer.json", text, part);
}

/** Each token's text and type, padded to the embedding matrix's rows. */
export function tokenTable(checkpoint: Checkpoint, tokenizer: Tokenizer, size: number) {
  const { model, added_tokens } = tokenizer(Vocabulary);
  const tokens = Array.from({ length: size }, (_, index) => `[PAD${index}]`);
  const types = tokens.map(() => TOKEN_TYPE.unused);
  const define = (index: number, token: string, type: number) => {
    if (index >= size) throw corrupt(checkpoint, `it has more tokens than its vocab_size, ${size}`);
    tokens[index] = token;
    types[index] = type;
  };
  for (const [token, index] of model.vocab) define(index, token, TOKEN_TYPE.normal);
  for (const { id, content, special } of added_tokens) {
    define(id, content, special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined);
  }
  if (new Set(tokens).size < size) throw corrupt(checkpoint, "tokenizer.json repeats a token");
  return { tokens, types };
}

export function idIn(
  checkpoint: Checkpoint,
  tokens: readonly string[],
  token: string,
  name = token,
) {
  if (!tokens.includes(token)) throw corrupt(checkpoint, `${name} is not in the vocabulary`);
  return { uint32: tokens.indexOf(token) };
}
