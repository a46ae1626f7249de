import { aggregate, type Verdict } from "@credalgraph/core";
import { InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import { costsUnder, findLapse, resolveGate } from "@credalgraph/core/internal";
import { type BaseMessageLike, SystemMessage, type ToolCall } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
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

/** Judges one tool's calls, by its own policy, profile, gate and costs. Throws if the panel cannot. */
export function judgeOfTool(shared: Panel, name: string, options: GuardOptions) {
  const { profile, instructions = shared.settings.instructions } = options;
  const panel = profile
    ? shared.withOptions({ profile, instructions, gate: undefined, costs: undefined })
    : shared;
  const { gate: own, costs, members } = panel.settings;
  const embedder = members.find(({ examples }) => examples);
  if (embedder) {
    const cause = `${quote(embedder.id)} is an embedding model, which cannot read a policy`;
    throw invalidOptions(`${cause}. Guard it with a panel that has none.`);
  }
  const isChosen = hasCalibratedGate(panel.settings);
  const minLower = isChosen ? own.minLower : Math.max(own.minLower, MIN_LOWER);
  const gate = resolveGate(options.gate, { ...own, minLower });
  const gated = panel.withOptions({
    name,
    candidates: undefined,
    gate,
    costs: costsUnder(options, costs),
  });
  const asked = { candidates: CANDIDATES, instructions: options.instructions };
  gated.check({ question: "Any call", ...asked });

  // If the conversation is no question that a panel takes, every member has failed on it.
  return async (call: ToolCall, context: CallContext): Promise<Verdict> => {
    const question = [...context.conversation, proposal(call, context.toolDescription)];
    try {
      return await gated.invoke({ question, ...asked }, context.config);
    } catch (thrown) {
      if (!InputError.isInstance(thrown)) throw thrown;
      const error = { code: thrown.code, message: thrown.message };
      const reports = members.map(({ id }) => ({ id, status: "failed", error }) as const);
      return aggregate({ candidates: CANDIDATES, members: reports }, { gate });
    }
  };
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
