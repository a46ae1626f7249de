import { invalidQuestion, quote } from "@credalgraph/core/helpers";
import {
  AIMessage,
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
} from "@langchain/core/messages";
import { isAttachment, type Part, readAttachment } from "./attachments.ts";

export function text(value: string): Part {
  return { type: "text", text: value };
}

export function hasAttachment(parts: readonly Part[]): boolean {
  return parts.some(({ type }) => type !== "text");
}

export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

/** The parts as a user's message, in the form that clients pass on whole. */
export function userMessageOf(parts: Part[]): HumanMessage {
  if (!hasAttachment(parts)) return new HumanMessage(textOf(parts));
  if (!parts.some(({ type }) => type === "file")) return new HumanMessage({ content: parts });
  // Under `content`, OpenAI's Responses client drops a file without a word. Some refuse empty text.
  const filled = parts.filter((part) => part.type !== "text" || part.text.trim());
  return new HumanMessage({ contentBlocks: filled as ContentBlock.Standard[] });
}

export function partsOf(message: BaseMessage): Part[] {
  const calls = (AIMessage.isInstance(message) && message.tool_calls) || [];
  return [
    ...message.contentBlocks.flatMap((block) => blockParts({ ...block })),
    ...calls.map(({ name, args }) => text(`Tool call: ${JSON.stringify({ name, args })}`)),
  ];
}

/** From LangChain's standard blocks, and the providers' own that it passes through. */
function blockParts(block: Record<string, unknown>): Part[] {
  const type = block.type as string;
  if (typeof type !== "string") throw new TypeError("A block has no type.");
  if (type === "text" && typeof block.text === "string") return [text(block.text)];
  // Another model's musings are not evidence, and calls are read from `tool_calls`.
  if (type === "reasoning" || type === "tool_call") return [];
  // As text it would reach the members unread, and they would rule without it.
  if (/audio|video|media/.test(type) && !/^(?:image|application)\//.test(String(block.mimeType))) {
    throw invalidQuestion(`The question holds ${quote(type)} content. Give it as text.`);
  }
  return [isAttachment(block) ? readAttachment(block) : text(JSON.stringify(block))];
}
