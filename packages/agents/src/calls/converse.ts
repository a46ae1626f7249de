import type { Reading } from "@credalgraph/core/text";
import type { BaseLanguageModelInput } from "@langchain/core/language_models/base";
import { AIMessage, type BaseMessage, HumanMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { finishedText, unusable } from "./ending.ts";
import type { CallConfig, MemberCall } from "./member-call.ts";

const LONGEST_ECHO = 2000;

/** Any LangChain chat model, also one wrapped by `withConfig` or `withFallbacks`. */
export interface ChatModel {
  invoke(input: BaseLanguageModelInput, options?: RunnableConfig): Promise<AIMessage>;
}

export type ReadReply<T> = (text: string, reply: AIMessage) => Reading<T>;

/**
 * Asks a member in words, and reads its reply with `read`. A reply that `read` refuses is shown
 * back to the member with the reason, until its attempts or its time run out.
 */
export type Converse = <T>(
  call: MemberCall,
  prompt: readonly BaseMessage[],
  read: ReadReply<T>,
  callOptions?: object,
) => Promise<T>;

/** `send` is given nothing at first, and then the reply that was refused and the reason. */
export function askUntilRead<T>(
  call: MemberCall,
  read: ReadReply<T>,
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
    throw unusable(reading.problem, "now");
  });
}
