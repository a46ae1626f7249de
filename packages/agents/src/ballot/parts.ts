import { InputError, quote } from "@credalgraph/core/helpers";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";

/** The two kinds of content that every provider's client takes. */
export type Part =
  { type: "text"; text: string } | { type: "image_url"; image_url: { url: string } };

/** LangChain's standard blocks, and the providers' own that it passes through. */
interface Block {
  type: string;
  text?: string;
  url?: string;
  image_url?: string | { url?: string };
  data?: string | Uint8Array;
  mimeType?: string;
}

export function text(value: string): Part {
  return { type: "text", text: value };
}

export function hasImage(parts: readonly Part[]): boolean {
  return parts.some(({ type }) => type === "image_url");
}

export function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}

export function partsOf(message: BaseMessage): Part[] {
  const calls = (AIMessage.isInstance(message) && message.tool_calls) || [];
  return [
    ...(message.contentBlocks as Block[]).flatMap(blockParts),
    ...calls.map(({ name, args }) => text(`Tool call: ${JSON.stringify({ name, args })}`)),
  ];
}

function blockParts(block: Block): Part[] {
  const { type, mimeType } = block;
  if (type === "text" && typeof block.text === "string") return [text(block.text)];
  // Another model's musings are not evidence, and calls are read from `tool_calls`.
  if (type === "reasoning" || type === "tool_call") return [];
  if (type.includes("image") || mimeType?.startsWith("image/")) {
    return [{ type: "image_url", image_url: { url: imageUrl(block) } }];
  }
  // As text it would reach the members unread, and they would rule without it.
  if (/audio|video|file|media|document/.test(type)) {
    throw invalidQuestion(`The question holds ${quote(type)} content. Give it as text.`);
  }
  return [text(JSON.stringify(block))];
}

function imageUrl({ url, image_url, data, mimeType }: Block): string {
  const given = url ?? (typeof image_url === "string" ? image_url : image_url?.url);
  if (given) return given;
  if (!data || !mimeType) throw invalidQuestion("Give each image a url, or data and a mimeType.");
  const base64 = typeof data === "string" ? data : Buffer.from(data).toString("base64");
  return `data:${mimeType};base64,${base64}`;
}

export function invalidQuestion(message: string): InputError {
  return new InputError("invalid-question", message);
}
