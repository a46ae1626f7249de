import { InputError, messageOf, parse, printable, quote } from "@credalgraph/core/helpers";
import { AIMessage, type BaseMessage, type ToolCall, ToolMessage } from "@langchain/core/messages";
import { type AgentMiddleware, createMiddleware } from "langchain";
import { warn } from "../warn.ts";
import { askForApproval } from "./approval.ts";
import { type CallContext, Guard } from "./guard.ts";
import { OptionsSchema, type PanelMiddlewareOptions } from "./options.ts";
import {
  type CallRuling,
  isSameAction,
  refusal,
  rulingFrom,
  rulingOn,
  rulingsIn,
  withRulings,
} from "./ruling.ts";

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
  const { panel, tools, onDoubt, name } = parse(
    OptionsSchema,
    options,
    "invalid-options",
    "panelMiddleware",
  );
  const guards = new Map(Object.entries(tools).map(([tool, how]) => [tool, new Guard(panel, how)]));
  const required = Object.keys(tools).filter((tool) => !tools[tool]!.optional);
  const isGuarded = (call: ToolCall) => guards.has(call.name);

  async function judge(call: ToolCall, context: CallContext, signal: AbortSignal | undefined) {
    try {
      return await guards.get(call.name)!.judge(call, context, { signal });
    } catch (error) {
      signal?.throwIfAborted();
      const cause = printable(messageOf(error));
      warn(
        "guard-failed",
        `The panel could not judge ${quote(call.name)}, so it is refused: ${cause}`,
      );
      return null;
    }
  }

  return createMiddleware({
    name,

    async wrapModelCall(request, handler) {
      const descriptions = new Map(request.tools.map((tool) => [tool.name, tool.description]));
      checkToolsExist(required, [...descriptions.keys()]);
      const reply = await handler(request);
      const calls = (AIMessage.isInstance(reply) && reply.tool_calls?.filter(isGuarded)) || [];
      if (calls.length === 0) return reply;

      const rejected = rejectedThisTurn(request.state.messages, name);
      const conversation = [...request.messages, reply];
      const rulings = calls.map(async (call): Promise<CallRuling> => {
        // Proposing a call again must not give the panel a chance to overrule the person.
        const standing = rejected.find((ruling) => isSameAction(ruling.call, call));
        if (standing) return { ...standing, call };
        const context = { conversation, toolDescription: descriptions.get(call.name) };
        const verdict = await judge(call, context, request.runtime.signal);
        return rulingFrom(call, verdict, onDoubt === "interrupt");
      });
      return withRulings(reply, name, await Promise.all(rulings));
    },

    afterModel({ messages }) {
      const message = messages.findLast(AIMessage.isInstance);
      if (!message) return;
      const rulings = rulingsIn(message, name);
      const doubted = unansweredCalls(message, messages).flatMap((call) => {
        const ruling = rulingOn(call, rulings);
        return ruling?.outcome === "ask" ? [{ ...ruling, call }] : [];
      });
      if (doubted.length === 0) return;

      const decided = askForApproval(doubted);
      const calls = message.tool_calls!.map(
        (call) => decided[doubted.findIndex((ruling) => ruling.call === call)]?.call ?? call,
      );
      const settled = [...rulings.filter(({ outcome }) => outcome !== "ask"), ...decided];
      return { messages: [withRulings(message, name, settled, calls)] };
    },

    async wrapToolCall(request, handler) {
      const { toolCall: call, state, tool, runtime } = request;
      if (!isGuarded(call)) return handler(request);
      let ruling = rulingOn(call, rulingsIn(state.messages.findLast(AIMessage.isInstance), name));
      if (!ruling) warn("guard-bypassed", `${quote(call.name)} ${BYPASSED}`);
      if (ruling?.outcome === "run" && !isSameAction(ruling.call, call)) {
        // Other middleware has changed the call, so what was allowed is not what would run.
        const context = { conversation: state.messages, toolDescription: tool?.description };
        ruling = rulingFrom(call, await judge(call, context, runtime.signal), false);
      }
      return ruling?.outcome === "run" ? handler(request) : refusal(call, ruling);
    },
  });
}

const BYPASSED =
  "was refused, because its call carries no ruling. Other middleware added the call, or dropped its message's response_metadata.";

/** A mistyped name would leave the real tool unguarded. */
function checkToolsExist(guarded: string[], offered: unknown[]): void {
  const missing = guarded.find((name) => !offered.includes(name));
  if (missing === undefined) return;
  const names = offered.filter(Boolean).map(quote).join(", ") || "none";
  throw new InputError(
    "unknown-tool",
    `panelMiddleware guards ${quote(missing)}, but the agent's tools are: ${names}. Fix the name, or set \`optional: true\` for a tool that comes and goes.`,
  );
}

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
