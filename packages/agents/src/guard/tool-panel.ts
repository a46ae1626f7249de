import { aggregate, type Verdict } from "@credalgraph/core";
import { InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import { costsUnder, findLapse, resolveGate } from "@credalgraph/core/internal";
import { type BaseMessageLike, SystemMessage, type ToolCall } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { PanelInput } from "../ballot/input.ts";
import type { Panel } from "../create-panel.ts";
import type { GuardOptions } from "./options.ts";

/** A tool acts on the world, so it needs more certainty than an answer does. */
const MIN_LOWER = 0.9;

// With no descriptions, which a local model would score in place of the words.
const CANDIDATES = ["allow", "deny"];

/** What the panel is shown beside a call, and how it is run. */
export interface CallContext {
  /** Up to and including the message that proposes the call. */
  conversation: readonly BaseMessageLike[];
  toolDescription: unknown;
  config: RunnableConfig;
}

/** The panel, with one tool's name, policy, profile, gate and costs. */
export class ToolPanel {
  readonly #panel: Panel;
  readonly #instructions: string | undefined;

  /** Throws now, rather than at the first call, if the panel cannot serve. */
  constructor(shared: Panel, tool: string, options: GuardOptions) {
    const panel = shared.forTool(tool, options.profile, options.instructions);
    const { gate: own, costs, members } = panel.settings;
    const embedder = members.find(({ examples }) => examples);
    if (embedder) {
      const cause = `${quote(embedder.id)} is an embedding model, which cannot read a policy`;
      throw invalidOptions(`${cause}. Guard it with a panel that has none.`);
    }
    const isChosen = hasCalibratedGate(panel.settings);
    const minLower = isChosen ? own.minLower : Math.max(own.minLower, MIN_LOWER);
    const gate = resolveGate(options.gate, { ...own, minLower });
    this.#panel = panel.withGate(gate, costsUnder(options, costs));
    this.#instructions = options.instructions;
    this.#panel.check(this.#input("Any call"));
  }

  /** If the conversation is no question that a panel takes, every member has failed on it. */
  async judge(call: ToolCall, context: CallContext): Promise<Verdict> {
    const input = this.#input([...context.conversation, proposal(call, context.toolDescription)]);
    try {
      return await this.#panel.invoke(input, context.config);
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      const { members, gate } = this.#panel.settings;
      const failure = {
        status: "failed",
        error: { code: error.code, message: error.message },
      } as const;
      const reports = members.map(({ id }) => ({ id, ...failure }));
      return aggregate({ candidates: CANDIDATES, members: reports }, { gate });
    }
  }

  #input(question: PanelInput["question"]): PanelInput {
    return { question, candidates: CANDIDATES, instructions: this.#instructions };
  }
}

/** Any other gate would void the profile's promise. One about other questions says nothing here. */
function hasCalibratedGate({ profile, onLapse }: Panel["settings"]): boolean {
  if (!profile?.certificate) return Boolean(profile?.coverage);
  return !onLapse || !findLapse(profile, { candidates: CANDIDATES, members: [] });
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
