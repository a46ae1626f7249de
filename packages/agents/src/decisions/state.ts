import { invalidQuestion } from "@credalgraph/core/helpers";
import type { JsonValue, State } from "@langchain/core/decisions";
import { AIMessage, BaseMessage, type ContentBlock, HumanMessage } from "@langchain/core/messages";
import type { QuestionContent } from "../ballot/question.ts";

/** A decision model's state as a panel's question. Messages and media may lie at any depth. */
export function questionFrom(state: State): QuestionContent {
  if (typeof state === "string") return state;
  const list = Array.isArray(state) ? state : [state];
  if (list.length > 0 && list.every(BaseMessage.isInstance)) return list;
  const media: ContentBlock.Standard[] = [];
  const text = JSON.stringify(plain(state, media));
  if (media.length === 0) return text;
  return [new HumanMessage({ contentBlocks: [{ type: "text", text }, ...media] })];
}

/** Instructions or a criterion, as text. */
export function wordsFrom(content: JsonValue | undefined): string {
  if (typeof content === "string" || content == null) return content ?? "";
  const media: ContentBlock.Standard[] = [];
  const text = JSON.stringify(plain(content, media));
  if (media.length === 0) return text;
  throw invalidQuestion("A panel reads no media in instructions or criteria. Put it in the state.");
}

/** Plain JSON, with media moved to `media` and a mention left in its place. */
function plain(value: unknown, media: ContentBlock.Standard[]): unknown {
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map((item) => plain(item, media));
  if (BaseMessage.isInstance(value)) return plain(turnOf(value), media);
  if (isMedia(value)) return `[attachment ${media.push(value)}]`;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plain(item, media)]));
}

function turnOf(message: BaseMessage) {
  const content = message.contentBlocks
    .filter(({ type }) => type !== "reasoning" && type !== "tool_call")
    .map((block) => (block.type === "text" ? block.text : block));
  const calls = (AIMessage.isInstance(message) && message.tool_calls) || [];
  return { role: message.type, content, ...(calls.length > 0 && { tool_calls: calls }) };
}

/** By `mimeType` where it can, since a tool's arguments may well read `{ type: "file", url }`. */
function isMedia(value: object): value is ContentBlock.Standard {
  const { type, url, data, mimeType } = value as Record<string, unknown>;
  if (type === "image") return typeof url === "string" || Boolean(data && mimeType);
  return ["audio", "video", "file"].includes(type as string) && Boolean(mimeType && (url || data));
}
