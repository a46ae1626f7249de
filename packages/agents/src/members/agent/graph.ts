import { randomUUID } from "node:crypto";
import type { BaseMessage } from "@langchain/core/messages";
import type { Runnable, RunnableConfig } from "@langchain/core/runnables";

/** What `createAgent` returns, or any compiled graph whose state has `messages`. */
export type Agent = { invoke(input: never, config?: never): Promise<unknown> } & (
  | { lg_is_pregel: boolean }
  | { graph: { lg_is_pregel: boolean } }
);

export interface AgentState {
  messages?: BaseMessage[];
  /** Of an agent with a `responseFormat`. */
  structuredResponse?: unknown;
  __interrupt__?: unknown;
}

/** The fields of a compiled graph that are used here. A remote graph has few of them. */
export interface Graph {
  lg_is_pregel?: boolean;
  name?: string;
  channels?: object;
  config?: RunnableConfig;
  checkpointer?: unknown;
  store?: unknown;
  builder?: { nodes: Record<string, { runnable: Runnable }>; waitingEdges: Set<unknown> };
  invoke(input: unknown, config: RunnableConfig): Promise<AgentState>;
  withConfig(config: RunnableConfig): Graph;
}

/** An agent as a member runs it, and the graph inside it. */
export type Invocable = ReturnType<typeof forSeparateQuestions>;

/** By shape, since the application may hold another copy of LangGraph. */
export function graphOf(model: unknown): Graph | undefined {
  if (typeof model !== "object" || model === null) return undefined;
  const { lg_is_pregel, graph, bound } = model as Graph & { graph?: unknown; bound?: unknown };
  return lg_is_pregel ? (model as Graph) : (graphOf(graph) ?? graphOf(bound));
}

export function isOverMessages({ channels }: Graph): boolean {
  return !channels || "messages" in channels;
}

/** Runs an agent under its own recursion limit, and with nothing left from another question. */
export function forSeparateQuestions(model: unknown) {
  const given = model as Graph;
  const graph = graphOf(given)!;
  let agent = given;
  if (graph.checkpointer === true) {
    // LangGraph would keep its state for the whole of the caller's thread. The copy still pauses.
    const copy = ("checkpointer" in given ? given : graph).withConfig({});
    agent = Object.assign(copy, { checkpointer: undefined, store: graph.store });
  }
  // LangChain gives the panel's config a limit of 25, which would replace this one.
  const recursionLimit = given.config?.recursionLimit ?? graph.config?.recursionLimit;
  return {
    graph,
    invoke(input: unknown, inherited: RunnableConfig) {
      const config = { ...inherited, ...(recursionLimit && { recursionLimit }) };
      if (graph.checkpointer && !config.configurable?.__pregel_checkpointer) {
        config.configurable = { ...config.configurable, thread_id: randomUUID() };
      }
      return agent.invoke(input, config);
    },
  };
}
