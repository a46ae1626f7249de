// What only some providers refuse in a prompt, or need to have changed.
import {
  type BaseMessage,
  type ContentBlock,
  HumanMessage,
  SystemMessage,
} from "@langchain/core/messages";
import { DATA_URL } from "../ballot/attachments.ts";
import { Failure } from "../calls/failure.ts";

/** What some models cannot take. Their clients would throw, or send nothing in its place. */
const CANNOT = {
  image: "read images or files. Use one that can",
  file: "read files. Use one that can",
  imageLink: "fetch an image. Give its data",
  fileLink: "fetch a file. Give its data",
};
export type Attachment = keyof typeof CANNOT;

export const ANTHROPIC_BREAKPOINT = { cache_control: { type: "ephemeral" } };

export function cannotTake(kind: Attachment): Failure {
  return new Failure("unsupported-input", `This member cannot ${CANNOT[kind]}.`);
}

export function checkAttachments(messages: readonly BaseMessage[], refused: Attachment[] = []) {
  const found = refused.find((kind) => blocksOf(kind, messages).length > 0);
  if (found) throw cannotTake(found);
}

export function blocksOf(kind: Attachment, messages: readonly BaseMessage[]): ContentBlock[] {
  const blocks = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  return blocks.filter(({ type, url, image_url: image }) => {
    if (type === "file") return kind === "file" || (kind === "fileLink" && url);
    if (type !== "image_url") return false;
    return (
      kind === "image" || (kind === "imageLink" && !DATA_URL.test((image as { url: string }).url))
    );
  });
}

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

/** Bedrock's client knows only LangChain's older block, and Bedrock takes no dot in a file's name. */
export function withBedrockFiles(messages: BaseMessage[]): BaseMessage[] {
  return messages.map((message) => {
    if (blocksOf("file", [message]).length === 0) return message;
    const content = (message.content as ContentBlock[]).map((block, i) => {
      const { type, data, mimeType: mime_type } = block;
      if (type !== "file") return block;
      return { type, source_type: "base64", data, mime_type, metadata: { name: `file ${i}` } };
    });
    return new HumanMessage({ content });
  });
}
