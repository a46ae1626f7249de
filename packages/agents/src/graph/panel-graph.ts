import type { Verdict } from "@credalgraph/core";
import { parse } from "@credalgraph/core/helpers";
import { nextMembers, pollOf } from "@credalgraph/core/internal";
import {
  CompiledStateGraph,
  END,
  getConfig,
  isCommand,
  START,
  StateGraph,
  StateSchema,
} from "@langchain/langgraph";
import type { z } from "zod";
import { type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import type { ResolvedPanel } from "../panel/resolve-panel.ts";
import { panelNodes } from "./nodes.ts";
import { panelState, trusted } from "./state.ts";

type Input = StateSchema<typeof inputFields>;
type Output = StateSchema<{ verdict: z.ZodType<Verdict, Verdict> }>;
export type PanelGraph = CompiledStateGraph<
  { verdict: Verdict },
  Input["Update"],
  string,
  Input,
  Output
>;

const inputFields = {
  question: trusted<PanelInput["question"]>(),
  candidates: trusted<PanelInput["candidates"] | null>().optional(),
  instructions: trusted<string | null>().optional(),
  verify: trusted<string | null>().optional(),
  scale: trusted<PanelInput["scale"] | null>().optional(),
  passAt: trusted<number | null>().optional(),
  ground: trusted<PanelInput["ground"] | null>().optional(),
  compare: trusted<PanelInput["compare"] | null>().optional(),
};

/** No member sees another's report. */
const ballotOnly = new StateSchema({ ballot: panelState.ballot });

export function panelGraph(panel: ResolvedPanel, fixed?: Partial<PanelInput>): PanelGraph {
  const { members, settings } = panel;
  const { nodes, afterStage } = panelNodes(panel, fixed);
  const { next } = nodes;
  const first = nextMembers(pollOf({ candidates: [] }, members, []), settings);
  const later = members.map(({ id }) => id).filter((id) => !first.includes(id));
  // Explicit schemas keep a caller from supplying reports, and ours out of a parent's state.
  const builder = new StateGraph({
    state: new StateSchema({ ...inputFields, ...panelState }),
    input: new StateSchema(inputFields),
    output: new StateSchema({ verdict: panelState.verdict }),
  })
    .addNode("open ballot" as string, nodes.ballot)
    .addNode("aggregator", afterStage);

  const taken = new Set([...Object.keys({ ...builder.channels, ...builder.nodes }), START, END]);
  const names = new Map(members.map(({ id }) => [id, unusedName(id, taken)]));
  const named = (ids: string[]) => ids.map((id) => names.get(id)!);
  for (const [id, name] of names) builder.addNode(name, nodes.member(id), { input: ballotOnly });

  builder.addEdge(START, "open ballot").addEdge(named(first), "aggregator");
  for (const name of named(first)) builder.addEdge("open ballot", name);
  for (const name of named(later)) builder.addEdge(name, "aggregator");
  if (later.length === 0) builder.addEdge("aggregator", END);
  else {
    const route = (state: Parameters<typeof next>[0] & { verdict?: Verdict | null | undefined }) =>
      state.verdict ? END : named(next(state));
    builder.addConditionalEdges("aggregator", route, [...named(later), END]);
  }
  return new CompiledPanel({ ...builder.compile({ name: "panel" }) } as never);
}

/** LangGraph refuses `:` and `|` in a node's name, and any name that the state uses. */
function unusedName(id: string, taken: Set<string>): string {
  let name = id.replace(/[:|]/g, "-").replace(/^__/, "member __");
  while (taken.has(name) || name in Object.prototype) name = `member ${name}`;
  taken.add(name);
  return name;
}

const UNASKED = Object.fromEntries(Object.keys(inputFields).map((field) => [field, null]));

/** Corrects some habits of LangGraph for every way of running the graph, also as a subgraph. */
class CompiledPanel extends (CompiledStateGraph as new (fields: never) => PanelGraph) {
  // By default it would bypass `stream`.
  override async *transform(...[chunks, options]: Parameters<PanelGraph["transform"]>) {
    let input = {};
    for await (const chunk of chunks) input = { ...input, ...chunk };
    const stream: AsyncIterable<never> = await this.stream(input, options);
    yield* stream;
  }

  override async stream(...[input, options]: Parameters<PanelGraph["stream"]>): Promise<never> {
    // Under `maxConcurrency: 1` it runs only the first of parallel nodes, and ends with no error.
    const maxConcurrency = Object.keys(this.nodes).length;
    // Each stage of a schedule takes two steps.
    const recursionLimit = Math.max(options?.recursionLimit ?? 0, 2 * maxConcurrency);
    // On a reused thread, whatever the input leaves out is kept from the last question.
    const isQuestion = input && !isCommand(input);
    const given = Object.entries(input ?? {}).filter(([, value]) => value !== undefined);
    // It drops a mistyped key in silence. As a subgraph, it is handed its parent's other fields.
    const isSubgraph = [options, getConfig()].some((config) => config?.configurable?.checkpoint_ns);
    if (isQuestion && !isSubgraph) {
      const asked = given.filter(
        ([key, value]) => value !== null && !Object.hasOwn(panelState, key),
      );
      parse(PanelInputSchema, Object.fromEntries(asked), "invalid-input", "The panel's input");
    }
    const whole = isQuestion ? { ...UNASKED, ...Object.fromEntries(given) } : input;
    const corrected = { ...options, maxConcurrency, recursionLimit };
    return super.stream(whole as typeof input, corrected) as never;
  }
}
