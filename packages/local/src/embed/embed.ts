import { cached, clamp, quote } from "@credalgraph/core/helpers";
import type { LlamaEmbeddingContext, LlamaModel, Token } from "node-llama-cpp";
import { shared } from "../abort.ts";
import type { LoadedModel } from "../engine/load.ts";
import { takeTurn } from "../engine/turns.ts";
import { cannotRun, contextOverflow, damagedWeights, unsupportedInput } from "../errors.ts";

/** A text is read in one batch, whose memory grows with the square of this. */
const MOST_TOKENS = 2048;
const MOST_THREADS = 4;
/** Of a text's letters. A name or a word in another script is no obstacle. */
const MOST_UNKNOWN = 1 / 3;

const contexts = new WeakMap<LlamaModel, () => Promise<LlamaEmbeddingContext>>();

/** Unit vectors. Every text is checked before the first is read, and none is ever cut short. */
export async function embed(
  { name, model }: LoadedModel,
  texts: readonly string[],
  prefix: string,
): Promise<number[][]> {
  const limit = Math.min(model.trainContextSize, MOST_TOKENS);
  const open = () => takeTurn(() => openContext(model, limit), undefined);
  const context = await cached(contexts, model, () => shared(open))();
  const inputs = texts.map((text) => {
    if (tokenize(model, text).length === 0) {
      throw unsupportedInput(`There is nothing to embed in ${quote(text)}. Give some text.`);
    }
    const tokens = tokenize(model, prefix + text);
    // The engine adds a first token for BERT's tokenizer, but not for XLM-R's.
    if (model.vocabularyType === "ugm" && model.tokens.shouldPrependBosToken)
      tokens.unshift(model.tokens.bos!);
    const length = context.calculateInputLength([...tokens]);
    if (length <= limit) return tokens;
    throw contextOverflow(
      `The text ${quote(text)} has ${length} tokens, and ${name} reads ${limit}. ` +
        "Shorten it, or use a model with a longer context.",
    );
  });

  const vectors: number[][] = [];
  for (const tokens of inputs) vectors.push(unit((await context.getEmbeddingFor(tokens)).vector));
  return vectors;
}

function openContext(model: LlamaModel, limit: number): Promise<LlamaEmbeddingContext> {
  // The engine keeps one cell free. With a smaller batch, it silently gives a wrong vector.
  const size = { contextSize: limit + 1, batchSize: limit + 1 };
  // Threads that must wait for each other crawl on a busy machine. So, rather than take turns on
  // all the cores, two such small models run side by side on half.
  const threads = clamp(Math.floor(model.llama.maxThreads / 2), 1, MOST_THREADS);
  return model.createEmbeddingContext({ ...size, threads }).catch(cannotRun);
}

/** To a tokenizer all words that it does not know are one word, so any two such texts look alike. */
export function checkReadable({ name, model }: LoadedModel, text: string): void {
  const unknown = model.fileInfo.metadata.tokenizer.ggml.unknown_token_id;
  const tokens = tokenize(model, text);
  const known = tokens.filter((token) => token !== unknown);
  if (known.length === tokens.length) return;
  const lettersRead = countLetters(model.detokenize(known));
  if (lettersRead > (1 - MOST_UNKNOWN) * countLetters(text)) return;
  throw unsupportedInput(
    `${name} does not know the script or the symbols of ${quote(text)}. Use a multilingual model, such as sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2.`,
  );
}

/** Tokenizers compose and decompose letters, so both sides are counted decomposed. */
function countLetters(text: string): number {
  return text.normalize("NFKD").match(/[\p{L}\p{N}]/gu)?.length ?? 0;
}

export function tokenize(model: LlamaModel, text: string): Token[] {
  const { credalgraph } = model.fileInfo.metadata as { credalgraph?: { strip_accents?: boolean } };
  const stripped = () => text.normalize("NFD").replace(/\p{Mn}/gu, "");
  return model.tokenize(credalgraph?.strip_accents ? stripped() : text);
}

function unit(vector: readonly number[]): number[] {
  const length = Math.hypot(...vector);
  if (length > 0 && Number.isFinite(length)) return vector.map((value) => value / length);
  throw damagedWeights();
}
