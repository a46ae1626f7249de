import { largest, sum } from "@credalgraph/core/helpers";
import type { LlamaModel, Token } from "node-llama-cpp";
import { type LoadedModel, requireFit } from "../engine/load.ts";
import type { Reader } from "../engine/reader.ts";
import { takeTurn } from "../engine/turns.ts";
import type { LikelihoodRequest } from "../types.ts";

const BARE_PROMPT = "Answer:";

/** Taking off all of the bare score overcorrects; half was the most accurate on the defaults. */
const BARE_WEIGHT = 0.5;

type Prompt = ReturnType<typeof tokenizePrompt>;

/**
 * Scores each candidate by its log-likelihood after the question, less part of its log-likelihood
 * after no question, so that a text does not win by being short or common.
 */
export async function likelihoods(loaded: LoadedModel, request: LikelihoodRequest) {
  const { question, candidates, instructions, signal } = request;
  const { model, reader } = loaded;
  const preamble = instructions ? `${instructions}\n\n` : "";
  const prompt = tokenizePrompt(model, preamble, `Question: ${question}\n${BARE_PROMPT}`);
  const answers = candidates.map((candidate) => tokenizeAnswer(model, candidate));
  requireFit(loaded, tokensNeeded(prompt, answers));

  const scores = await takeTurn(async () => {
    const bare = await bareScores(loaded, request);
    const informed = await logLikelihoods(reader, prompt, answers, signal);
    return informed.map((score, index) => score - BARE_WEIGHT * bare[index]!);
  }, signal);
  return {
    probabilities: softmax(scores),
    inputTokens: [prompt.prefix, prompt.rest, ...answers].flat().length,
  };
}

async function bareScores(loaded: LoadedModel, { candidates, signal }: LikelihoodRequest) {
  const { model, bareReader, bareScores: known } = loaded;
  const scores = candidates.map((candidate) => known.get(candidate));
  const missing = candidates.filter((_, index) => scores[index] === undefined);
  if (missing.length === 0) return scores;
  const prompt = tokenizePrompt(model, "", BARE_PROMPT);
  const answers = missing.map((candidate) => tokenizeAnswer(model, candidate));
  const fresh = await logLikelihoods(bareReader, prompt, answers, signal);
  for (const [index, candidate] of missing.entries()) known.set(candidate, fresh[index]);
  return scores.map((score) => score ?? fresh.shift());
}

/** Reads the prompt once, which scores every first token, then the rest of each answer in a batch. */
async function logLikelihoods(
  reader: Reader,
  prompt: Prompt,
  answers: readonly Token[][],
  signal: AbortSignal | undefined,
): Promise<number[]> {
  await reader.reserve(tokensNeeded(prompt, answers));
  await reader.recall([prompt.prefix], signal);
  const firstTokens = answers.map((answer) => answer[0]!);
  const afterPrompt = await reader.read(prompt.rest, [{ tokens: firstTokens }], signal);

  const scores: number[] = [];
  for (const answer of answers) {
    await reader.recall([prompt.prefix, prompt.rest], signal);
    const wanted = answer.slice(1).map((token) => ({ tokens: [token] }));
    const steps = [...afterPrompt, ...(await reader.read(answer.slice(0, -1), wanted, signal))];
    scores.push(sum(answer.map((token, step) => steps[step]!.get(token)!)));
  }
  return scores;
}

/** Its `prefix` is what many questions share. */
function tokenizePrompt(model: LlamaModel, preamble: string, text: string) {
  const { bos, shouldPrependBosToken } = model.tokens;
  const tokens = model.tokenize(preamble + text);
  const split = sharedLength(model.tokenize(preamble), tokens);
  const start = shouldPrependBosToken && bos !== null ? [bos] : [];
  return { prefix: [...start, ...tokens.slice(0, split)], rest: tokens.slice(split) };
}

/** Tokenized in place, since some tokenizers treat the start of a text specially. */
function tokenizeAnswer(model: LlamaModel, candidate: string): Token[] {
  const tokens = model.tokenize(`${BARE_PROMPT} ${candidate}`);
  return tokens.slice(sharedLength(model.tokenize(BARE_PROMPT), tokens));
}

function sharedLength(start: readonly Token[], whole: readonly Token[]): number {
  const difference = start.findIndex((token, index) => token !== whole[index]);
  return difference < 0 ? start.length : difference;
}

function tokensNeeded({ prefix, rest }: Prompt, answers: readonly Token[][]): number {
  return prefix.length + rest.length + largest(answers.map(({ length }) => length));
}

function softmax(scores: readonly number[]): number[] {
  const best = largest(scores);
  const weights = scores.map((score) => Math.exp(score - best));
  // Summed in sorted order, so that not even the rounding depends on the candidates' order.
  const total = sum(weights.toSorted((a, b) => a - b));
  return weights.map((weight) => weight / total);
}
