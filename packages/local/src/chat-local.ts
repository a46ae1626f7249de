import { PassThrough } from "node:stream";
import type { CallbackManagerForLLMRun } from "@langchain/core/callbacks/manager";
import {
  BaseChatModel,
  type BaseChatModelCallOptions,
  type BaseChatModelParams,
} from "@langchain/core/language_models/chat_models";
import { AIMessage, AIMessageChunk, type BaseMessage } from "@langchain/core/messages";
import { ChatGenerationChunk, type ChatResult } from "@langchain/core/outputs";
import { generate, generationOptions } from "./chat/generate.ts";
import { toPlainMessages } from "./chat/messages.ts";
import { loadModel } from "./engine/load.ts";
import { unsupportedInput, unsupportedModel } from "./errors.ts";
import { likelihoods } from "./likelihood/likelihoods.ts";
import type { LikelihoodRequest, Likelihoods } from "./types.ts";

interface Sampling {
  /** 0 always takes the likeliest token. Default 0.7. */
  temperature?: number | undefined;
  /** The longest reply. Default 512. */
  maxTokens?: number | undefined;
  /** Makes replies repeatable. Without it, each call samples afresh. */
  seed?: number | undefined;
}

export interface ChatLocalInput extends BaseChatModelParams, Sampling {
  /** `owner/repo` or `owner/repo/file.gguf`, either with `@revision`; a folder; or a .gguf file. */
  model: string;
}

export interface ChatLocalCallOptions extends BaseChatModelCallOptions, Sampling {
  /** Puts each token's log-probability in `response_metadata.logprobs`, in OpenAI's shape. */
  logprobs?: boolean | undefined;
  /** How many of the likeliest tokens to list at each step, up to 100. */
  top_logprobs?: number | undefined;
}

/**
 * A chat model that runs in this process, on llama.cpp. It is downloaded on first use, and all
 * instances of one model share a loaded copy.
 *
 * @example
 * const model = new ChatLocal({ model: "HuggingFaceTB/SmolLM2-360M-Instruct" });
 * const reply = await model.invoke("What is the capital of France?");
 */
export class ChatLocal extends BaseChatModel<ChatLocalCallOptions> {
  readonly model: string;
  readonly temperature: number | undefined;
  readonly maxTokens: number | undefined;
  readonly seed: number | undefined;

  constructor(fields: ChatLocalInput) {
    super(fields);
    generationOptions(fields);
    this.model = fields.model;
    this.temperature = fields.temperature;
    this.maxTokens = fields.maxTokens;
    this.seed = fields.seed;
  }

  static override lc_name(): string {
    return "ChatLocal";
  }

  _llmType(): string {
    return "local";
  }

  /** Downloads, converts and loads the model now, rather than during the first call. */
  async load(signal?: AbortSignal): Promise<void> {
    await this.loaded(signal);
  }

  /** A distribution over the candidates, from how likely the model finds each as the answer. */
  async likelihoods(request: LikelihoodRequest): Promise<Likelihoods> {
    if (request.candidates.length === 0) {
      throw unsupportedInput("There is nothing to score. Give candidates.");
    }
    return likelihoods(await this.loaded(request.signal), request);
  }

  /** What sets one call apart from another, for traces and for LangChain's response cache. */
  override invocationParams(options?: this["ParsedCallOptions"]) {
    return {
      model: this.model,
      temperature: options?.temperature ?? this.temperature,
      maxTokens: options?.maxTokens ?? this.maxTokens,
      seed: options?.seed ?? this.seed,
    };
  }

  override _identifyingParams() {
    return this.invocationParams();
  }

  async _generate(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
  ): Promise<ChatResult> {
    const { text, metadata } = await this.reply(messages, options);
    return { generations: [{ text, message: new AIMessage({ content: text, ...metadata }) }] };
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    runManager?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    // Buffered, so that a slow or absent reader never holds the engine's turn.
    const pieces = new PassThrough({ objectMode: true });
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, ...(options.signal ? [options.signal] : [])]);
    const reply = this.reply(messages, { ...options, signal }, (text) => pieces.write(text));
    const close = () => pieces.end();
    reply.then(close, close);
    try {
      for await (const text of pieces) {
        const chunk = new ChatGenerationChunk({ text, message: new AIMessageChunk(text) });
        yield chunk;
        await runManager?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, {
          chunk,
        });
      }
      const message = new AIMessageChunk({ content: "", ...(await reply).metadata });
      yield new ChatGenerationChunk({ text: "", message });
    } finally {
      left.abort();
    }
  }

  private async loaded(signal: AbortSignal | undefined) {
    const loaded = await loadModel(this, signal);
    if (!loaded.isEmbedder) return loaded;
    throw unsupportedModel(
      `${loaded.name} is an embedding model, and writes no text. Use a chat model.`,
    );
  }

  private async reply(
    messages: BaseMessage[],
    options: this["ParsedCallOptions"],
    onText?: (text: string) => void,
  ) {
    const { signal } = options;
    const plain = toPlainMessages(messages);
    const settings = generationOptions({ ...options, ...this.invocationParams(options) });
    const loaded = await this.loaded(signal);
    const reply = await generate(loaded, plain, { ...settings, signal, onText });
    const metadata = {
      usage_metadata: {
        input_tokens: reply.inputTokens,
        output_tokens: reply.outputTokens,
        total_tokens: reply.inputTokens + reply.outputTokens,
      },
      response_metadata: {
        model_name: this.model,
        finish_reason: reply.finishReason,
        ...(settings.logprobs && { logprobs: { content: reply.logprobs } }),
      },
    };
    return { text: reply.text, metadata };
  }
}
