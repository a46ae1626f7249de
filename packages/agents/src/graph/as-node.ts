import type { Verdict } from "@credalgraph/core";
import { defined, parse } from "@credalgraph/core/helpers";
import type { RecordRules } from "@credalgraph/core/kinds/record";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { z } from "zod";
import { type PanelInput, PanelInputSchema, RecordRulesSchema } from "../ballot/input.ts";
import type { RecordSchema } from "../ballot/record-schema.ts";
import { choicesFor } from "../panel/check-input.ts";
import { callback } from "../panel/options.ts";
import type { ResolvedPanel } from "../panel/resolve-panel.ts";
import type { PanelGraph } from "./panel-graph.ts";
import { panelGraph } from "./panel-graph.ts";

/** `addNode` tells a node nothing of the state's type, so this stands in until `input` names it. */
export interface UsualState {
  question: string;
  messages: BaseMessage[];
  [field: string]: unknown;
}

export interface NodeOptions<State, Key extends string, Input extends PanelInput>
  extends RecordRules {
  /**
   * Makes the panel's input. By default it is the state's `question`, or else its `messages`, and
   * the state's `candidates` if the panel has none.
   */
  input?: (state: State) => Input | Promise<Input>;
  /** The state field for the verdict. The default is `verdict`. */
  key?: Key;
  /** Fills in a record, as `extract` does. */
  schema?: RecordSchema;
}

const OptionsSchema = z.strictObject({
  input: callback(),
  key: z.string().optional(),
  schema: z.unknown().optional(),
  ...RecordRulesSchema.shape,
});

export function panelNode<State, Key extends string, Answer extends string>(
  panel: ResolvedPanel,
  usualGraph: PanelGraph,
  options: NodeOptions<State, Key, PanelInput>,
) {
  parse(OptionsSchema, options, "invalid-options", "asNode");
  const { key = "verdict", input: makeInput, ...rest } = options;
  const fixed = defined(rest);
  const isUsual = Object.keys(fixed).length === 0;
  // A faulty option is refused as the graph is built, and not at its first run.
  if (!isUsual) choicesFor(panel, { question: "", ...fixed });
  const graph = isUsual ? usualGraph : panelGraph(panel, fixed);
  const input =
    makeInput ?? ((state) => usualInput(state as UsualState, isUsual && !panel.choices));
  return async (state: State, config?: RunnableConfig) => {
    const asked = await input(state);
    // The graph would drop a mistyped key without a word.
    parse(PanelInputSchema, asked, "invalid-input", "The panel's input");
    const { verdict } = await graph.invoke({ ...asked }, config);
    return { [key]: verdict } as Record<Key, Verdict<Answer>>;
  };
}

/** Never `instructions`: a state's field of that name may hold anyone's words. */
function usualInput({ question, messages, candidates }: UsualState, needsCandidates: boolean) {
  const offered = needsCandidates ? (candidates as PanelInput["candidates"]) : undefined;
  return { question: question ?? messages, candidates: offered ?? undefined };
}
