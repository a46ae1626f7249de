import { quote } from "@credalgraph/core/helpers";
import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { createGuard } from "../guard/guard.ts";
import type { PanelMiddlewareOptions } from "../guard/options.ts";
import { actionOf, type CallRuling, isSameAction } from "../guard/ruling.ts";
import { warn } from "../warn.ts";
import { askForApproval } from "./approval.ts";
import { withParsedArgs } from "./parse-args.ts";
import { refusal, rulingOn, rulingsIn, withRulings } from "./saved-rulings.ts";

/**
 * Guards an agent's tools: a call runs only if the panel accepts `allow`, or is unsure and a
 * person approves. List it first among the agent's middleware.
 *
 * Resuming reruns the step that paused. So the panel rules in the model's step, which saves its
 * verdicts with the message; a person is asked in the next; and the tool's step only enforces.
 *
 * @example
 * createAgent({ model, tools: [refund], checkpointer, middleware: [
 *   panelMiddleware({ panel, tools: { refund: { instructions: policy } } }),
 * ] });
 */
export function panelMiddleware(options: PanelMiddlewareOptions): AgentMiddleware {
  const guard = createGuard(options, "panelMiddleware");
  const { name } = guard;

  return createMiddleware({
    name,

    async wrapModelCall(request, handler) {
      const tools = new Map(request.tools.map((tool) => [tool.name, tool]));
      guard.checkToolsExist([...tools.keys()]);
      const response = await handler(request);
      // With a structured response, the reply comes as the last of a list of messages.
      const { messages } = response as { messages?: BaseMessage[] };
      const reply = messages?.at(-1) ?? response;
      if (!AIMessage.isInstance(reply)) return response;
      const calls = reply.tool_calls?.filter((call) => guard.covers(call)) ?? [];
      if (calls.length === 0) return response;

      const situation = {
        conversation: [...request.messages, reply],
        rejected: rejectedThisTurn(request.state.messages, name),
        config: { signal: request.runtime.signal },
      };
      const rulings = calls.map(async (call) => {
        const tool = tools.get(call.name);
        const proposal = await withParsedArgs(call, tool);
        return guard.rule(proposal, { ...situation, toolDescription: tool?.description });
      });
      const ruled = withRulings(reply, name, await Promise.all(rulings));
      return messages ? Object.assign(response, { messages: messages.with(-1, ruled) }) : ruled;
    },

    // LangChain makes this a step of every turn, so it is left out where nobody is ever asked.
    ...(guard.asksPeople && { afterModel: ({ messages }) => settleDoubts(messages, name) }),

    async wrapToolCall(request, handler) {
      const { toolCall: call, state, tool, runtime } = request;
      if (!guard.covers(call)) return handler(request);
      let ruling = rulingOn(call, rulingsIn(state.messages.findLast(AIMessage.isInstance), name));
      if (!ruling) warn("guard-bypassed", `${quote(call.name)} ${BYPASSED}`);
      if (ruling?.outcome !== "run") return refusal(call, ruling);
      const toolCall = await asAllowed(call, tool, ruling);
      if (toolCall) return handler({ ...request, toolCall });

      // Other middleware has changed the call or its tool, so what was allowed would not run.
      ruling = await guard.rule(await withParsedArgs(call, tool), {
        conversation: state.messages,
        toolDescription: tool?.description,
        config: { signal: runtime.signal },
        rejected: rejectedThisTurn(state.messages, name),
        isLastChance: true,
      });
      return ruling.outcome === "run" ? handler(request) : refusal(call, ruling);
    },
  });
}

function settleDoubts(messages: BaseMessage[], middleware: string) {
  const message = messages.findLast(AIMessage.isInstance);
  if (!message) return;
  const rulings = rulingsIn(message, middleware);
  const doubted = unansweredCalls(message, messages).flatMap((call) => {
    const ruling = rulingOn(call, rulings);
    if (ruling?.outcome !== "ask") return [];
    // If other middleware has edited the call since, the person must see it as it now is.
    if (!isSameAction(ruling.call, call)) return [{ ...ruling, call, parsedArgs: undefined }];
    return [{ ...ruling, call }];
  });
  if (doubted.length === 0) return;

  const decided = askForApproval(doubted);
  const calls = message.tool_calls!.map(
    (call) => decided[doubted.findIndex((ruling) => ruling.call === call)]?.call ?? call,
  );
  const settled = [...rulings.filter(({ outcome }) => outcome !== "ask"), ...decided];
  return { messages: [withRulings(message, middleware, settled, calls)] };
}

/** The call to hand on so that the tool gets the arguments that were allowed, if there is one. */
async function asAllowed(call: ToolCall, tool: unknown, ruling: CallRuling) {
  if (!isSameAction(ruling.call, call)) return undefined;
  if (ruling.by === "person" && !ruling.parsedArgs) return call;
  const allowed = actionOf(ruling);
  // A default such as a random id differs each time, unless it is written into the call.
  for (const each of [call, { ...call, args: allowed.args }]) {
    if (isSameAction(actionOf(await withParsedArgs(each, tool)), allowed)) return each;
  }
  return undefined;
}

const BYPASSED =
  "was refused, because its call carries no ruling. Other middleware added the call, or dropped its message's response_metadata.";

function rejectedThisTurn(messages: BaseMessage[], middleware: string): CallRuling[] {
  return messages
    .slice(messages.findLastIndex(({ type }) => type === "human") + 1)
    .flatMap((message) => rulingsIn(message, middleware))
    .filter(({ by, outcome }) => by === "person" && outcome === "refuse");
}

/** Other middleware may have answered a call already, such as one over a limit. */
function unansweredCalls(message: AIMessage, messages: BaseMessage[]): ToolCall[] {
  const results = messages.slice(messages.indexOf(message)).filter(ToolMessage.isInstance);
  const calls = message.tool_calls ?? [];
  return calls.filter(({ id }) => !results.some((result) => result.tool_call_id === id));
}
