import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { AIMessage, UsageMetadata } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { mergeConfigs } from "@langchain/core/runnables";
import { servedModelOf } from "./converse.ts";
import { finishedText } from "./ending.ts";
import type { CallConfig, MemberCall } from "./member-call.ts";

/** Counts the model calls that an agent, a runnable or a function makes in one attempt. */
export class InnerCalls extends BaseCallbackHandler {
  name = "credalgraph_usage";
  /** Otherwise a count could arrive after the report. */
  override awaitHandlers = true;
  readonly #call: MemberCall;
  readonly #replyIds = new Set<string | undefined>();
  #count = 0;
  #lastReply: AIMessage | undefined;

  constructor(call: MemberCall) {
    super();
    this.#call = call;
  }

  get count(): number {
    return this.#count;
  }

  override handleLLMStart(): void {
    // The attempt itself has been counted as one.
    if (this.#count++ > 0) this.#call.addCall();
  }

  override handleLLMEnd({ generations }: LLMResult): void {
    const reply = (generations[0]?.[0] as ChatGeneration | undefined)?.message as AIMessage;
    this.#replyIds.add(reply?.id);
    this.#lastReply = reply;
    this.#call.addUsage(reply?.usage_metadata, reply && servedModelOf(reply));
  }

  /** Counts a call that LangChain's callbacks did not show. */
  add(tokens: Partial<UsageMetadata> | undefined, servedModel?: unknown): void {
    this.handleLLMStart();
    this.#call.addUsage(tokens, servedModel);
  }

  addUnseen(replies: readonly AIMessage[]): void {
    for (const reply of replies) {
      if (!this.#replyIds.has(reply.id)) this.add(reply.usage_metadata, servedModelOf(reply));
    }
  }

  /** A parser passes on a reply's text, and drops the word that it was cut off or refused. */
  checkLastReply(): void {
    const reply = this.#lastReply;
    if (reply && !reply.tool_calls?.length) finishedText(reply, false);
  }

  /** A price says that the member pays for something, even if it has not said for how much. */
  finish(): void {
    if (this.#count === 0 && this.#call.member.price) this.#call.addUsage(undefined);
  }
}

export function withHandlers(config: CallConfig, ...callbacks: BaseCallbackHandler[]): CallConfig {
  return { ...mergeConfigs(config, { callbacks }), signal: config.signal };
}
