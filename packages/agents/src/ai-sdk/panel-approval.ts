import { isObject } from "@credalgraph/core/helpers";
import { explain } from "@credalgraph/core/internal";
import { AIMessage, type BaseMessageLike } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { LRUCache } from "lru-cache";
import { digestOf } from "../digest.ts";
import { createGuard } from "../guard/guard.ts";
import type { PanelMiddlewareOptions } from "../guard/options.ts";
import {
  callOf,
  rejectedThisTurn,
  type SdkMessage,
  type SdkToolCall,
  wasJustApproved,
  withoutApprovals,
} from "./history.ts";

/** What the SDK gives `toolApproval`. */
interface ApprovalRequest {
  toolCall: SdkToolCall;
  tools: Record<string, { description?: unknown; needsApproval?: unknown }> | undefined;
  messages: readonly SdkMessage[];
  toolsContext?: unknown;
  runtimeContext?: unknown;
}

type Approval = { type: "approved" | "denied" | "user-approval"; reason?: string } | undefined;

const REFUSALS_KEPT = 10_000;

/**
 * Guards an AI SDK agent's tools: a call runs only if the panel accepts `allow`, or is unsure and
 * a person approves. The panel takes its `metadata` and `signal` from `runtimeContext`.
 *
 * @example
 * generateText({ model, tools, toolApproval: panelApproval({ panel, tools: { refund: { instructions } } }) });
 */
export function panelApproval(
  options: PanelMiddlewareOptions,
): (request: ApprovalRequest) => Promise<Approval> {
  const guard = createGuard(options, "panelApproval");
  const refusals = new LRUCache<string, NonNullable<Approval>>({ max: REFUSALS_KEPT });

  return async (request) => {
    const { toolCall, tools = {}, messages, runtimeContext } = request;
    guard.checkToolsExist(Object.keys(tools));
    const call = callOf(toolCall);
    if (!guard.covers(call)) return ownApproval(request);

    // The SDK asks again once a person has approved. That stands, unless nobody was to be asked.
    const key = digestOf(call, 32);
    if (guard.asksPeople && wasJustApproved(call, messages)) {
      return refusals.get(key) ?? { type: "approved" };
    }
    const proposing = new AIMessage({ content: "", tool_calls: [call] });
    const { description } = tools[call.name] ?? {};
    const ruling = await guard.rule(
      { call },
      {
        conversation: [...(withoutApprovals(messages) as BaseMessageLike[]), proposing],
        toolDescription:
          typeof description === "function"
            ? description({ context: contextOf(request) })
            : description,
        config: configIn(runtimeContext),
        rejected: rejectedThisTurn(messages),
      },
    );
    refusals.delete(key);
    if (ruling.outcome === "run") return { type: "approved" };
    if (ruling.outcome === "ask")
      return { type: "user-approval", reason: explain(ruling.verdict!) };
    const refusal = { type: "denied", reason: ruling.message } as const;
    refusals.set(key, refusal);
    return refusal;
  };
}

/** The SDK ignores every tool's `needsApproval` once `toolApproval` is a function. */
async function ownApproval(request: ApprovalRequest): Promise<Approval> {
  const { toolCallId, toolName, input } = request.toolCall;
  const needs = request.tools?.[toolName]?.needsApproval;
  const asked = { toolCallId, messages: request.messages, context: contextOf(request) };
  const isNeeded = typeof needs === "function" ? await needs(input, asked) : needs;
  return isNeeded ? { type: "user-approval" } : undefined;
}

function contextOf({ toolCall, toolsContext }: ApprovalRequest): unknown {
  return isObject(toolsContext) ? toolsContext[toolCall.toolName] : undefined;
}

function configIn(runtimeContext: unknown): RunnableConfig {
  const { metadata, signal } = isObject(runtimeContext) ? runtimeContext : ({} as never);
  return {
    ...(isObject(metadata) && { metadata }),
    ...(signal instanceof AbortSignal && { signal }),
  };
}
