import { parse } from "@credalgraph/core/helpers";
import type { Token } from "node-llama-cpp";
import { z } from "zod";
import { contextLimit, type LoadedModel, requireFit } from "../engine/load.ts";
import { takeTurn } from "../engine/turns.ts";
import type { PlainMessage } from "./messages.ts";
import { chatPrompt } from "./prompt.ts";
import { sample, TOP_K, uniform } from "./sample.ts";
import { settledText } from "./stop.ts";

const Options = z.object({
  temperature: z.number().nonnegative().default(0.7),
  maxTokens: z.int().positive().default(512),
  seed: z.int().default(() => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
  stop: z.array(z.string().min(1)).default([]),
  logprobs: z.boolean().default(false),
  top_logprobs: z.int().min(0).max(100).default(0),
});

/** Checks the options of one call, and fills in the defaults. */
export function generationOptions(options: z.input<typeof Options>) {
  return parse(Options, options, "unsupported-input", "The local model's options");
}

/** The model's own, before temperature. */
export interface TokenLogprob {
  token: string;
  logprob: number;
  top_logprobs?: TokenLogprob[];
}

interface Call extends z.infer<typeof Options> {
  signal: AbortSignal | undefined;
  /** Receives the reply's text piece by piece. */
  onText?: ((text: string) => void) | undefined;
}

export function generate(loaded: LoadedModel, messages: readonly PlainMessage[], call: Call) {
  const prompt = chatPrompt(loaded, messages);
  const inputTokens = prompt.flat().length;
  requireFit(loaded, inputTokens + 1);
  const maxTokens = Math.min(call.maxTokens, contextLimit(loaded) - inputTokens);

  return takeTurn(async () => {
    await loaded.reader.reserve(inputTokens + maxTokens);
    await loaded.reader.recall(prompt.slice(0, -1), call.signal);
    return { inputTokens, ...(await continueFrom(loaded, prompt.at(-1)!, { ...call, maxTokens })) };
  }, call.signal);
}

async function continueFrom({ model, reader }: LoadedModel, lastPassage: Token[], call: Call) {
  const wanted = [{ top: Math.max(TOP_K, call.top_logprobs) }];
  const tokens: Token[] = [];
  const logprobs: TokenLogprob[] = [];
  let text = "";
  const extendText = (longer: string) => {
    if (longer.length > text.length) call.onText?.(longer.slice(text.length));
    text = longer;
  };
  const finish = (finishReason: "stop" | "length", finalText: string) => {
    extendText(finalText);
    return { text, finishReason, outputTokens: tokens.length, logprobs };
  };
  const describe = ([token, logprob]: [Token, number]) => {
    return { token: model.detokenize([token], true, tokens), logprob };
  };

  while (tokens.length < call.maxTokens) {
    const unread = tokens.length === 0 ? lastPassage : tokens.slice(-1);
    const [next] = await reader.read(unread, wanted, call.signal);
    const ranked = [...next!].sort(([, a], [, b]) => b - a);
    const weights = ranked.map(([, logprob]) => logprob);
    const chosen = ranked[sample(weights, call.temperature, uniform(call.seed, tokens.length))]!;
    if (model.isEogToken(chosen[0])) return finish("stop", model.detokenize(tokens));

    if (call.logprobs) {
      const top_logprobs = ranked.slice(0, call.top_logprobs).map(describe);
      logprobs.push({ ...describe(chosen), top_logprobs });
    }
    tokens.push(chosen[0]);
    const settled = settledText(model.detokenize(tokens), call.stop);
    if (settled.stopped) return finish("stop", settled.text);
    extendText(settled.text);
  }
  return finish("length", model.detokenize(tokens));
}
