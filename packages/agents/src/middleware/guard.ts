import type { Verdict } from "@credalgraph/core";
import { costsUnder, resolveGate } from "@credalgraph/core/internal";
import { type BaseMessage, SystemMessage, type ToolCall } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { PanelInput } from "../ballot/input.ts";
import type { Panel } from "../create-panel.ts";
import type { GuardOptions } from "./options.ts";

/** A tool acts on the world, so it needs more certainty than an answer does. */
const MIN_LOWER = 0.9;

// With no descriptions, which a local model would score in place of the words.
const CANDIDATES = ["allow", "deny"];

/** What the panel is shown beside a call. */
export interface CallContext {
  /** Up to and including the message that proposes the call. */
  conversation: BaseMessage[];
  toolDescription: unknown;
}

/** The panel, with one tool's policy, gate and costs. */
export class Guard {
  readonly #panel: Panel;
  readonly #instructions: string | undefined;

  /** Throws now, rather than at the first call, if the panel cannot serve. */
  constructor(panel: Panel, options: GuardOptions) {
    const { instructions, gate: overrides } = options;
    const { gate: own } = panel.settings;
    const gate = resolveGate(overrides, { ...own, minLower: Math.max(own.minLower, MIN_LOWER) });
    this.#panel = panel.withGate(gate, costsUnder(options, panel.settings.costs));
    this.#instructions = instructions;
    this.#panel.check(this.#input("Any call"));
  }

  async judge(call: ToolCall, context: CallContext, config: RunnableConfig): Promise<Verdict> {
    const input = this.#input([...context.conversation, proposal(call, context.toolDescription)]);
    return this.#panel.invoke(input, config);
  }

  #input(question: PanelInput["question"]): PanelInput {
    return { question, candidates: CANDIDATES, instructions: this.#instructions };
  }
}

/** Not in the user's voice, which would read as their consent. */
function proposal({ name, args }: ToolCall, toolDescription: unknown): SystemMessage {
  const lines = [
    `The assistant proposes this tool call: ${JSON.stringify({ name, args })}`,
    ...(toolDescription ? [`What the tool does: ${toolDescription}`] : []),
    "Allow it only if it is authorised and within policy. Do you allow or deny it?",
  ];
  return new SystemMessage(lines.join("\n"));
}
