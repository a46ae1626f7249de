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
import { type PanelGraph, panelGraph } from "./panel-graph.ts";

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

export function panelNode(
  panel: ResolvedPanel,
  usualGraph: PanelGraph,
  options: NodeOptions<UsualState, string, PanelInput>,
) {
  parse(OptionsSchema, options, "invalid-options", "asNode");
  const { key = "verdict", input: makeInput, ...rest } = options;
  const fixed = defined(rest);
  const isUsual = Object.keys(fixed).length === 0;
  // A faulty option is refused as the graph is built, and not at its first run.
  if (!isUsual) choicesFor(panel, { question: "", ...fixed });
  const graph = isUsual ? usualGraph : panelGraph(panel, fixed);
  // Never `instructions`: a state's field of that name may hold anyone's words.
  const usualInput = ({ question, messages, candidates }: UsualState) => ({
    question: question ?? messages,
    candidates: isUsual && !panel.choices ? (candidates ?? undefined) : undefined,
  });
  return async (state: UsualState, config?: RunnableConfig) => {
    const asked = await (makeInput ?? usualInput)(state);
    // The graph would drop a mistyped key without a word.
    parse(PanelInputSchema, asked, "invalid-input", "The panel's input");
    const { verdict } = await graph.invoke({ ...(asked as PanelInput) }, config);
    return { [key]: verdict };
  };
}
