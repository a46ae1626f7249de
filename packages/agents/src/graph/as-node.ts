import type { Verdict } from "@credalgraph/core";
import { parse } from "@credalgraph/core/internal";
import type { BaseMessage } from "@langchain/core/messages";
import type { RunnableConfig } from "@langchain/core/runnables";
import { z } from "zod";
import { type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import type { RecordSchema } from "../ballot/record-schema.ts";
import { callback } from "../panel/options.ts";
import type { ResolvedPanel } from "../panel/resolve-panel.ts";
import type { PanelGraph } from "./panel-graph.ts";
import { recordGraph } from "./record-graph.ts";

/** `addNode` tells a node nothing of the state's type, so this stands in until `input` names it. */
export interface UsualState {
  question: string;
  messages: BaseMessage[];
  [field: string]: unknown;
}

export interface NodeOptions<State, Key extends string, Input extends PanelInput> {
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
});

export function panelNode<State, Key extends string, Answer extends string>(
  panel: ResolvedPanel,
  usualGraph: PanelGraph,
  options: NodeOptions<State, Key, PanelInput>,
) {
  parse(OptionsSchema, options, "invalid-options", "asNode");
  const { schema, key = "verdict" } = options;
  const { input = (state) => usualInput(state as UsualState, !panel.choices && !schema) } = options;
  const graph = schema === undefined ? usualGraph : recordGraph(panel, schema);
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
