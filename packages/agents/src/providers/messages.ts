// Changes to a prompt that only some providers need.
import {
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
} from "@langchain/core/messages";
import { blocksIn, cannotFetchFiles } from "../calls/converse.ts";
import { Failure } from "../calls/failure.ts";

export const ANTHROPIC_BREAKPOINT = { cache_control: { type: "ephemeral" } };

/**
 * Marks the end of the system message, which all questions share, as the end of what to cache.
 * The mark is some fields of its block, or a block of its own.
 */
export function withBreakpoint(messages: BaseMessage[], fields: object, ...blocks: object[]) {
  const [first, ...rest] = messages;
  if (first?.type !== "system" || typeof first.content !== "string") return messages;
  const content = [{ type: "text", text: first.content, ...fields }, ...blocks] as ContentBlock[];
  return [new SystemMessage({ content }), ...rest];
}

/** For providers that fetch no images. Their clients would throw, or send nothing in its place. */
export function withInlineImages(messages: BaseMessage[]): BaseMessage[] {
  for (const block of blocksIn(messages, "image_url")) base64Of(block.image_url as { url: string });
  return messages;
}

/** Bedrock's client knows only LangChain's older block, and Bedrock takes no dot in a file's name. */
export function withBedrockFiles(messages: BaseMessage[]): BaseMessage[] {
  return messages.map((message) => {
    if (blocksIn([message], "file").length === 0) return message;
    const content = (message.content as ContentBlock[]).map((block, i) => {
      const { type, data, mimeType: mime_type } = block;
      if (type !== "file") return block;
      if (!data) throw cannotFetchFiles();
      return { type, source_type: "base64", data, mime_type, metadata: { name: `file ${i}` } };
    });
    return new HumanMessage({ content });
  });
}

export function base64Of({ url }: { url: string }): string {
  const header = /^data:[^,]*;base64,/.exec(url);
  if (header) return url.slice(header[0].length);
  throw new Failure("unsupported-input", "This member cannot fetch an image. Give its data.");
}
