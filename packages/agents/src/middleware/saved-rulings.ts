// Rulings are kept on the message that proposed their calls, and so are checkpointed with it.
import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { type CallRuling, isSameAction, notRun } from "../guard/ruling.ts";

export function refusal(call: ToolCall, ruling: CallRuling | undefined): ToolMessage {
  return new ToolMessage({
    content: ruling?.message ?? notRun(call, "it has not been approved"),
    name: call.name,
    tool_call_id: call.id ?? "",
    status: "error",
    artifact: { verdict: ruling?.verdict ?? null },
  });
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
