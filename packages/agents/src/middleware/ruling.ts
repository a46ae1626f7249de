import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "@credalgraph/core";
import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";

/** What is to become of one proposed call. Plain JSON, kept on the message that proposed it. */
export interface CallRuling {
  call: ToolCall;
  outcome: "run" | "ask" | "refuse";
  by: "panel" | "person";
  /** Null if the panel could not be asked. */
  verdict: Verdict | null;
  /** What the agent's model is told in place of the tool's result. */
  message?: string;
}

export function rulingFrom(call: ToolCall, verdict: Verdict | null, canAsk: boolean): CallRuling {
  const ruling = { call, by: "panel", verdict } as const;
  const refuse = (why: string) =>
    ({ ...ruling, outcome: "refuse", message: notRun(call, why) }) as const;
  if (!verdict || verdict.status === "unavailable") return refuse("it could not be checked");
  if (verdict.answer === "allow") return { ...ruling, outcome: "run" };
  if (verdict.answer === "deny") return refuse("it was denied");
  return canAsk ? { ...ruling, outcome: "ask" } : refuse("it is not clearly allowed");
}

/** Gives no figures, which would only help a model to word its way past the panel. */
export function notRun({ name }: ToolCall, why: string): string {
  return `The call to \`${name}\` did not run: ${why}. Do not repeat it; tell the user.`;
}

export function refusal(call: ToolCall, ruling: CallRuling | undefined): ToolMessage {
  return new ToolMessage({
    content: ruling?.message ?? notRun(call, "it has not been approved"),
    name: call.name,
    tool_call_id: call.id ?? "",
    status: "error",
    artifact: { verdict: ruling?.verdict ?? null },
  });
}

export function isSameAction(a: ToolCall, b: ToolCall): boolean {
  return a.name === b.name && isDeepStrictEqual(a.args, b.args);
}

/** Some servers give several calls one id, or none. Where that leaves a doubt, the stricter wins. */
export function rulingOn(call: ToolCall, rulings: CallRuling[]): CallRuling | undefined {
  const byId = rulings.filter((ruling) => ruling.call.id === call.id);
  const exact = byId.filter((ruling) => isSameAction(ruling.call, call));
  const matches = exact.length > 0 ? exact : byId;
  return matches.find(({ outcome }) => outcome !== "run") ?? matches[0];
}

export function rulingsIn(message: BaseMessage | undefined, middleware: string): CallRuling[] {
  return rulingsByMiddleware(message)?.[middleware] ?? [];
}

export function withRulings(
  message: AIMessage,
  middleware: string,
  rulings: CallRuling[],
  calls = message.tool_calls,
): AIMessage {
  const credalgraph = { ...rulingsByMiddleware(message), [middleware]: rulings };
  const { id, name, content, additional_kwargs, invalid_tool_calls, usage_metadata } = message;
  return new AIMessage({
    ...{ id, name, additional_kwargs, invalid_tool_calls, usage_metadata },
    content: typeof content === "string" ? content : content.map((b) => inStep(b, calls)),
    tool_calls: calls,
    response_metadata: { ...message.response_metadata, credalgraph },
  });
}

/** Content may hold a second copy of a call, which must follow an edit. */
function inStep<Block extends { type: string; id?: string }>(block: Block, calls: ToolCall[] = []) {
  const field = { tool_call: "args", tool_use: "input" }[block.type];
  const [call, twin] = calls.filter(({ id }) => id === block.id);
  return field && call && !twin ? { ...block, name: call.name, [field]: call.args } : block;
}

function rulingsByMiddleware(message: BaseMessage | undefined) {
  const metadata = message?.response_metadata as { credalgraph?: Record<string, CallRuling[]> };
  return metadata?.credalgraph;
}
