import { InputError, messageOf, parse, printable, quote } from "@credalgraph/core/helpers";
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

/** Rules on an agent's tool calls. `panelMiddleware` and `panelApproval` only carry its rulings out. */
export class Guard {
  readonly name: string;
  readonly asksPeople: boolean;
  readonly #caller: string;
  readonly #judges = new Map<string, ReturnType<typeof judgeOfTool>>();
  readonly #required: string[];

  /** `caller` is the function that errors name. */
  constructor(options: PanelMiddlewareOptions, caller: string) {
    const checked = parse(OptionsSchema, options, "invalid-options", caller);
    const entries = Object.entries(checked.tools);
    this.name = checked.name;
    this.asksPeople = checked.onDoubt === "interrupt";
    this.#caller = caller;
    for (const [tool, how] of entries) {
      try {
        this.#judges.set(tool, judgeOfTool(checked.panel, tool, how));
      } catch (error) {
        if (!InputError.isInstance(error)) throw error;
        throw new InputError(error.code, `Tool ${quote(tool)}: ${error.message}`);
      }
    }
    this.#required = entries.filter(([, { optional }]) => !optional).map(([tool]) => tool);
  }

  covers({ name }: ToolCall): boolean {
    return this.#judges.has(name);
  }

  /** A mistyped name would leave the real tool unguarded. */
  checkToolsExist(offered: unknown[]): void {
    const missing = this.#required.find((name) => !offered.includes(name));
    if (missing === undefined) return;
    const names = offered.filter(Boolean).map(quote).join(", ") || "none";
    throw new InputError(
      "unknown-tool",
      `${this.#caller} guards ${quote(missing)}, but the agent's tools are: ${names}. Fix the name, or set \`optional: true\` for a tool that comes and goes.`,
    );
  }

  async rule(proposal: Proposal, situation: Situation): Promise<CallRuling> {
    const action = actionOf(proposal);
    // Proposing a call again must not give the panel a chance to overrule the person.
    const standing = situation.rejected.find(
      (ruling) =>
        isSameAction(ruling.call, proposal.call) || isSameAction(actionOf(ruling), action),
    );
    if (standing) return { ...standing, call: proposal.call };
    const verdict = await this.#judges.get(action.name)!(action, situation).catch((error) => {
      situation.config.signal?.throwIfAborted();
      const fault = `The panel could not judge ${quote(action.name)}, so it is refused`;
      warn("guard-failed", `${fault}: ${printable(messageOf(error))}`);
      return null;
    });
    return rulingFrom(proposal, verdict, this.asksPeople && !situation.isLastChance);
  }
}
