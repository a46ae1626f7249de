// What people have decided, as an AI SDK history shows it. The next request may reach another process.
import type { ToolCall } from "@langchain/core/messages";
import { asJson, type CallRuling, isSameAction, notRun } from "../guard/ruling.ts";

export interface SdkMessage {
  role: string;
  content: unknown;
}

export interface SdkToolCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

interface Part extends Partial<SdkToolCall> {
  type: string;
  approvalId?: string;
  isAutomatic?: boolean;
  approved?: boolean;
  reason?: string;
}

export function callOf({ toolCallId, toolName, input }: SdkToolCall): ToolCall {
  return { id: toolCallId, name: toolName, args: asJson(input) };
}

/** Whether the history ends on a person's approval of this call, which has yet to run. */
export function wasJustApproved(call: ToolCall, messages: readonly SdkMessage[]): boolean {
  const last = partsOf(messages.at(-1));
  if (last.some(({ type, toolCallId }) => type === "tool-result" && toolCallId === call.id))
    return false;
  return decisionsIn(messages).some(
    ({ call: decided, response }) =>
      response.approved &&
      last.includes(response) &&
      decided.id === call.id &&
      isSameAction(decided, call),
  );
}

export function rejectedThisTurn(messages: readonly SdkMessage[]): CallRuling[] {
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
  return decisionsIn(turn)
    .filter(({ response }) => !response.approved)
    .map(({ call, response }) => {
      const message = response.reason || notRun(call, "a person rejected it");
      return { call, outcome: "refuse", by: "person", verdict: null, message };
    });
}

/** An approval holds an earlier verdict's figures, which no member may see. */
export function withoutApprovals(messages: readonly SdkMessage[]): SdkMessage[] {
  return messages.flatMap((message) => {
    if (!Array.isArray(message.content)) return [message];
    const content = partsOf(message).filter(({ type }) => !type.startsWith("tool-approval-"));
    return content.length > 0 ? [{ ...message, content }] : [];
  });
}

function decisionsIn(messages: readonly SdkMessage[]): { call: ToolCall; response: Part }[] {
  const calls = new Map<unknown, Part>();
  const asked = new Map<unknown, Part | undefined>();
  return messages.flatMap(partsOf).flatMap((part) => {
    const { type, toolCallId, approvalId, isAutomatic } = part;
    if (type === "tool-call") calls.set(toolCallId, part);
    if (type === "tool-approval-request" && !isAutomatic)
      asked.set(approvalId, calls.get(toolCallId));
    const call = type === "tool-approval-response" && asked.get(approvalId);
    return call ? [{ call: callOf(call as SdkToolCall), response: part }] : [];
  });
}

function partsOf(message: SdkMessage | undefined): Part[] {
  return Array.isArray(message?.content) ? message.content : [];
}
