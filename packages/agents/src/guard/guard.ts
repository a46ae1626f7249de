import { InputError, messageOf, parse, printable, quote, within } from "@credalgraph/core/helpers";
import type { ToolCall } from "@langchain/core/messages";
import { warn } from "../warn.ts";
import { OptionsSchema, type PanelMiddlewareOptions } from "./options.ts";
import { actionOf, type CallRuling, isSameAction, type Proposal, rulingFrom } from "./ruling.ts";
import { type CallContext, judgeOfTool } from "./tool-panel.ts";

interface Situation extends CallContext {
  /** The calls that a person has rejected since the user last spoke. */
  rejected: readonly CallRuling[];
  /** It is too late to ask a person. */
  isLastChance?: boolean;
}

/**
 * Rules on an agent's tool calls. `panelMiddleware` and `panelApproval` only carry its rulings out.
 * `caller` is the function that errors name.
 */
export function createGuard(given: PanelMiddlewareOptions, caller: string) {
  const { panel, tools, onDoubt, name } = parse(OptionsSchema, given, "invalid-options", caller);
  const asksPeople = onDoubt === "interrupt";
  const judges = new Map(
    Object.entries(tools).map(([tool, how]) =>
      within(`Tool ${quote(tool)}`, () => [tool, judgeOfTool(panel, tool, how)] as const),
    ),
  );

  /** A mistyped name would leave the real tool unguarded. */
  function checkToolsExist(offered: unknown[]): void {
    const missing = [...judges.keys()].find((id) => !tools[id]!.optional && !offered.includes(id));
    if (missing === undefined) return;
    const names = offered.filter(Boolean).map(quote).join(", ") || "none";
    throw new InputError(
      "unknown-tool",
      `${caller} guards ${quote(missing)}, but the agent's tools are: ${names}. Fix the name, or set \`optional: true\` for a tool that comes and goes.`,
    );
  }

  async function rule(proposal: Proposal, situation: Situation): Promise<CallRuling> {
    const action = actionOf(proposal);
    // Proposing a call again must not give the panel a chance to overrule the person.
    const standing = situation.rejected.find(
      (each) => isSameAction(each.call, proposal.call) || isSameAction(actionOf(each), action),
    );
    if (standing) return { ...standing, call: proposal.call };
    const verdict = await judges.get(action.name)!(action, situation).catch((error) => {
      situation.config.signal?.throwIfAborted();
      const fault = `The panel could not judge ${quote(action.name)}, so it is refused`;
      warn("guard-failed", `${fault}: ${printable(messageOf(error))}`);
      return null;
    });
    return rulingFrom(proposal, verdict, asksPeople && !situation.isLastChance);
  }

  const covers = (call: ToolCall) => judges.has(call.name);
  return { name, asksPeople, covers, checkToolsExist, rule };
}
