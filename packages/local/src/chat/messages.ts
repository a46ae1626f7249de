import { AIMessage, type BaseMessage, ChatMessage } from "@langchain/core/messages";
import { unsupportedInput } from "../errors.ts";

export interface PlainMessage {
  role: string;
  content: string;
}

const ROLES: Record<string, string> = { human: "user", ai: "assistant", developer: "system" };

/** Messages as chat templates take them. What a text model cannot read is refused, not dropped. */
export function toPlainMessages(messages: readonly BaseMessage[]): PlainMessage[] {
  if (messages.length === 0) {
    throw unsupportedInput("There are no messages. Give at least one.");
  }
  return messages.map((message) => {
    const role = ChatMessage.isInstance(message) ? message.role : message.type;
    const calls = (AIMessage.isInstance(message) && message.tool_calls) || [];
    const lines = [
      textOf(message),
      ...calls.map(({ name, args }) => JSON.stringify({ name, args })),
    ];
    return { role: ROLES[role] ?? role, content: lines.filter(Boolean).join("\n") };
  });
}

/** Blocks that repeat a message's tool calls, or hold another model's private thoughts. */
const SKIPPED_BLOCKS = new Set(["tool_call", "tool_use", "reasoning", "thinking"]);

function textOf({ content }: BaseMessage): string {
  if (typeof content === "string") return content;
  return content
    .filter((block) => !SKIPPED_BLOCKS.has(block.type))
    .map((block) => {
      if (block.type === "text" && typeof block.text === "string") return block.text;
      throw unsupportedInput(
        `Local models read only text, and a message holds a block of type "${block.type}". ` +
          "Remove it, or use a model that reads images and files.",
      );
    })
    .join("");
}
