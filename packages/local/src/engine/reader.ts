import { isDeepStrictEqual } from "node:util";
import { largest, sum } from "@credalgraph/core/helpers";
import type {
  ControlledEvaluateIndexOutput,
  ControlledEvaluateInputItem,
  LlamaContextSequence,
  LlamaModel,
  Token,
} from "node-llama-cpp";
import { cannotRun, contextOverflow, damagedWeights, reasonOf } from "../errors.ts";

/** Also how many tokens are read between two looks at the abort signal. */
const BATCH_TOKENS = 256;
const SMALLEST_CONTEXT = 256;

/** Which of the next token's log-probabilities are wanted: named ones, or the most likely. */
export type Wanted = { tokens: readonly Token[] } | { top: number };
export type Logprobs = ReadonlyMap<Token, number>;

/**
 * A model's working memory. It reads passages of tokens, and keeps those that the next prompt
 * starts with. Only whole passages are kept: rounding depends on how tokens are batched, and this
 * way a result never depends on what was asked before. Use it only within a turn.
 */
export class Reader {
  readonly #model: LlamaModel;
  #sequence: LlamaContextSequence | undefined;
  #passages: (readonly Token[])[] = [];

  constructor(model: LlamaModel) {
    this.#model = model;
  }

  /** Makes room for `tokens` in all. Memory grows with need: a full context can take gigabytes. */
  async reserve(tokens: number): Promise<void> {
    if (this.#sequence && tokens < this.#sequence.contextSize) return;
    await this.#sequence?.context.dispose();
    this.#sequence = undefined;
    this.#passages = [];

    // The engine keeps one cell free, and silently drops the oldest tokens to do so.
    const wanted = Math.max(SMALLEST_CONTEXT, 2 ** Math.ceil(Math.log2(tokens + 1)));
    const contextSize = Math.min(wanted, this.#model.trainContextSize);
    try {
      const context = await this.#model.createContext({ contextSize, batchSize: BATCH_TOKENS });
      this.#sequence = context.getSequence();
    } catch (cause) {
      throw contextOverflow(
        `There is no memory for a context of ${contextSize} tokens (${reasonOf(cause)}). ` +
          "Shorten the prompt, lower maxTokens or use a smaller model.",
        cause,
      );
    }
  }

  /** Leaves exactly these passages in memory, reading those that are not there yet. */
  async recall(passages: readonly (readonly Token[])[], signal?: AbortSignal): Promise<void> {
    const firstNew = passages.findIndex((p, i) => !isDeepStrictEqual(p, this.#passages[i]));
    this.#passages.length = firstNew < 0 ? passages.length : firstNew;
    const start = sum(this.#passages.map(({ length }) => length));
    const end = this.#sequence!.nextTokenIndex;
    if (start < end) await this.#sequence!.eraseContextTokenRanges([{ start, end }]);
    for (const passage of passages.slice(this.#passages.length))
      await this.read(passage, [], signal);
  }

  /** Reads one more passage. `wanted` lines up with its last tokens, and gives a result for each. */
  async read(
    passage: readonly Token[],
    wanted: readonly Wanted[],
    signal?: AbortSignal,
  ): Promise<Logprobs[]> {
    const firstWanted = passage.length - wanted.length;
    const input = passage.map((token, i) =>
      i < firstWanted ? token : ask(token, wanted[i - firstWanted]!),
    );
    const results: Logprobs[] = [];
    for (let start = 0; start < input.length; start += BATCH_TOKENS) {
      signal?.throwIfAborted();
      const batch = input.slice(start, start + BATCH_TOKENS);
      const outputs = await this.#sequence!.controlledEvaluate(batch).catch(cannotRun);
      for (const output of outputs) if (output) results.push(toLogprobs(output));
    }
    this.#passages.push(passage);
    return results;
  }
}

function ask(token: Token, wanted: Wanted): ControlledEvaluateInputItem {
  // The total weight is relative to the largest logit. `includeMax` fails to return it, but the
  // default sampling is greedy, so `includeSelected` does, and without sorting the vocabulary.
  const filter =
    "top" in wanted
      ? { tokens: [], includeTop: wanted.top }
      : { tokens: wanted.tokens, includeSelected: true };
  return [token, { generateNext: { logits: { filter }, totalLogitWeight: true } }];
}

function toLogprobs({ next }: ControlledEvaluateIndexOutput): Logprobs {
  const logits = [...(next.logits ?? [])];
  const logTotal =
    largest(logits.map(([, logit]) => logit)) + Math.log(next.totalLogitWeight ?? Number.NaN);
  // An unfinished download may be padded with zeros, which would read as a uniform distribution.
  if (!Number.isFinite(logTotal) || logits.every(([, logit]) => logit === 0)) {
    throw damagedWeights();
  }
  return new Map(logits.map(([token, logit]) => [token, logit - logTotal]));
}
