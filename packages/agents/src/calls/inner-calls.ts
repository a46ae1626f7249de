import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { AIMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { mergeConfigs } from "@langchain/core/runnables";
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

  /** A config under which the calls are counted, and shown to any `others`. */
  watch(config: CallConfig, ...others: BaseCallbackHandler[]): CallConfig {
    return { ...mergeConfigs(config, { callbacks: [this, ...others] }), signal: config.signal };
  }

  override handleLLMStart(): void {
    // The attempt itself has been counted as one.
    if (this.#count++ > 0) this.#call.addCall();
  }

  override handleLLMEnd({ generations }: LLMResult): void {
    const reply = (generations[0]?.[0] as ChatGeneration | undefined)?.message as AIMessage;
    this.#replyIds.add(reply?.id);
    this.#lastReply = reply;
    this.#call.addReply(reply);
  }

  /** A parser passes on a reply's text, and drops the word that it was cut off or refused. */
  checkLastReply(): void {
    const reply = this.#lastReply;
    if (reply && !reply.tool_calls?.length) finishedText(reply, false);
  }

  /** Counts `replies` if callbacks saw no call, as they miss those of clients other than LangChain's. */
  finish(replies: readonly AIMessage[] = [], wasResumed = false): void {
    // They also miss the calls before a pause.
    const mayBeUnseen = wasResumed || this.#count === 0 ? replies : [];
    for (const reply of mayBeUnseen.filter(({ id }) => !this.#replyIds.has(id))) {
      this.handleLLMStart();
      this.#call.addReply(reply);
    }
    // A price says that the member pays for something, even if it has not said for how much.
    if (this.#count === 0 && this.#call.member.price) this.#call.addUsage(undefined);
  }
}
