// Turns OpenAI's and the AI SDK's messages into plain JSON that LangChain takes. Whatever it takes
// already is left as it is, since prompts and stored digests are made from it.

import { isObject, parseJson } from "@credalgraph/core/helpers";
import { isAttachment, readAttachment } from "./attachments.ts";

type Fields = Record<string, unknown>;

export function toPlainMessages<Message>(messages: readonly Message[]): Message[] {
  const isPlain = (message: unknown): message is Fields =>
    isObject(message) && typeof message.role === "string" && !("lc_namespace" in message);
  const plain = (messages as readonly unknown[]).filter(isPlain);
  const answered = new Set(plain.flatMap(resultsIn).map(({ tool_call_id }) => tool_call_id));
  return messages.flatMap((message): unknown[] => {
    if (!isPlain(message)) return [message];
    if (isResults(message)) return resultsIn(message);
    const own = message.role === "assistant" ? withCalls(message, answered) : message;
    const { content } = own;
    return [Array.isArray(content) ? { ...own, content: content.flatMap(blocksOf) } : own];
  }) as Message[];
}

/** The AI SDK puts several results in one message, and OpenAI's old form names a function. */
function isResults({ role, content, tool_call_id }: Fields): boolean {
  const holdsResults =
    Array.isArray(content) && content.every((part) => /^tool-/.test(String(part?.type)));
  return role === "function" || (role === "tool" && tool_call_id === undefined && holdsResults);
}

function resultsIn(message: Fields): Fields[] {
  if (!isResults(message)) return [];
  const { role, name, content } = message;
  if (role === "function")
    return [{ role: "tool", name, tool_call_id: name, content: content ?? "" }];
  return (content as Fields[]).map((part) => ({
    role: "tool",
    name: part.toolName,
    tool_call_id: part.toolCallId ?? part.approvalId ?? "",
    content: outputOf(part.output ?? part.result ?? part),
  }));
}

/** An error or a denial keeps its tag, so that it never passes for a result. */
function outputOf(output: unknown): string | unknown[] {
  const { type, value } = isObject(output) ? output : ({} as Fields);
  if (type === "content" && Array.isArray(value)) return value.flatMap(blocksOf);
  const result = type === "text" || type === "json" ? value : output;
  return typeof result === "string" ? result : JSON.stringify(result ?? null);
}

/** Moves each call that a later message answers to `tool_calls`, where a model expects to find it. */
function withCalls(message: Fields, answered: ReadonlySet<unknown>): Fields {
  const { content, tool_calls: listed, function_call: old } = message;
  const parts: Fields[] = Array.isArray(content) ? content : [];
  const moved = parts.filter((part) => part?.type === "tool-call" && answered.has(part.toolCallId));
  const calls = [
    ...(Array.isArray(listed) ? listed.map(readableCall) : []),
    ...moved.map((part) => callOf(part.toolCallId, part.toolName, part.input ?? part.args)),
    ...(isObject(old) && answered.has(old.name) ? [callOf(old.name, old.name, old.arguments)] : []),
  ];
  if (calls.length === 0) return message;
  const rest = moved.length > 0 && { content: parts.filter((part) => !moved.includes(part)) };
  return { ...message, ...rest, tool_calls: calls };
}

/** A custom tool takes any text, and a model may write arguments that are no JSON. */
function readableCall(call: Fields): Fields {
  const { id, custom, function: named } = { ...call };
  if (isObject(custom)) return callOf(id, custom.name, { input: custom.input });
  const isBroken = isObject(named) && parseJson(named.arguments as string) === undefined;
  return isBroken ? callOf(id, named.name, named.arguments) : call;
}

function callOf(id: unknown, name: unknown, input: unknown): Fields {
  const args = typeof input === "string" ? (parseJson(input) ?? { input }) : (input ?? {});
  return { id, name, args, type: "tool_call" };
}

function blocksOf(block: unknown): unknown[] {
  if (!isObject(block)) return [block];
  if (block.type === "reasoning-file") return [];
  // A tool that the provider ran has its result among the assistant's parts.
  const result = block.type === "tool-result" ? outputOf(block.output) : [];
  if (Array.isArray(result) && result.some((each) => isObject(each) && isAttachment(each)))
    return result;
  const isForeign =
    ["image", "mediaType", "file"].some((key) => key in block) || block.type === "file-url";
  const isBinary = block.data instanceof Uint8Array;
  return [isAttachment(block) && (isForeign || isBinary) ? readAttachment(block) : block];
}
