import type { Reading } from "@credalgraph/core/text";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
} from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { finishedText } from "./ending.ts";
import { Failure } from "./failure.ts";
import type { CallConfig, MemberCall } from "./member-call.ts";

const LONGEST_ECHO = 2000;

/** Any LangChain chat model, also one wrapped by `withConfig` or `withFallbacks`. */
export interface ChatModel {
  invoke(input: BaseLanguageModelInput, options?: RunnableConfig): Promise<AIMessage>;
}

/** A member's chat model, and what is known of it before it is loaded. */
export interface ChatClient {
  /** `provider:model`, or just the kind of thing where it has no name. */
  model: string;
  secrets: string[];
  isLocal: boolean;
  /** False only where its client says so. */
  readsImages?: boolean | undefined;
  readsFiles?: boolean | undefined;
  /** Imports the provider, and for a local model fetches and loads it. */
  load(signal?: AbortSignal): Promise<ChatModel>;
}

/**
 * Asks a member in words, and reads its reply with `read`. A reply that `read` refuses is shown
 * back to the member with the reason, until its attempts or its time run out.
 */
export type Converse = <T>(
  call: MemberCall,
  prompt: readonly BaseMessage[],
  read: (text: string, reply: AIMessage) => Reading<T>,
  callOptions?: object,
) => Promise<T>;

export const converseWith =
  (client: ChatClient): Converse =>
  async (call, prompt, read, callOptions = {}) => {
    const model = await call.prepare(client.load);
    if (client.readsImages === false && blocksIn(prompt, "image_url").length > 0)
      throw cannotSeeImages();
    if (client.readsFiles === false) withoutFiles(prompt);
    const send = async (correction: BaseMessage[], config: CallConfig) => {
      const options = { ...config, ...callOptions, maxRetries: 0 };
      const reply = await model.invoke([...prompt, ...correction], options);
      call.addUsage(reply.usage_metadata, servedModelOf(reply));
      return reply;
    };
    return askUntilRead(call, read, send, "top_logprobs" in callOptions);
  };

/** `send` is given nothing at first, and then the reply that was refused and the reason. */
export function askUntilRead<T>(
  call: MemberCall,
  read: (text: string, reply: AIMessage) => Reading<T>,
  send: (correction: BaseMessage[], config: CallConfig) => Promise<AIMessage>,
  onlyStartMatters = false,
): Promise<T> {
  let correction: BaseMessage[] = [];
  return call.attempt(async (config) => {
    const reply = await send(correction, config);
    const text = finishedText(reply, onlyStartMatters);
    const reading = read(text, reply);
    if (reading.ok) return reading.value;
    correction = [
      new AIMessage(text.slice(-LONGEST_ECHO).trim()),
      new HumanMessage(`${reading.problem} Reply again, in the form that was asked for.`),
    ];
    throw new Failure("invalid-reply", `The reply was unusable: ${reading.problem}`, "now");
  });
}

export function cannotSeeImages(): Failure {
  return new Failure(
    "unsupported-input",
    "This member cannot read images or files. Use one that can.",
  );
}

/** For members that read no files. Their clients would throw, or send nothing in its place. */
export function withoutFiles<Messages extends readonly BaseMessage[]>(
  messages: Messages,
): Messages {
  if (blocksIn(messages, "file").length === 0) return messages;
  throw new Failure("unsupported-input", "This member cannot read files. Use one that can.");
}

export function cannotFetchFiles(): Failure {
  return new Failure("unsupported-input", "This member cannot fetch a file. Give its data.");
}

export function blocksIn(messages: readonly BaseMessage[], type: string): ContentBlock[] {
  const blocks = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  return blocks.filter((block) => block.type === type);
}

/** Clients put it under different keys. */
export function servedModelOf({ response_metadata: said }: AIMessage): unknown {
  return said?.model_name ?? said?.model ?? said?.modelVersion ?? said?.model_id;
}
