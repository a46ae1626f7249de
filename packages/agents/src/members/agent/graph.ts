import type { BaseMessage } from "@langchain/core/messages";
import type { Runnable, RunnableConfig } from "@langchain/core/runnables";

/** What `createAgent` returns, or any compiled graph whose state has `messages`. */
export type Agent = { invoke(input: never, config?: never): Promise<unknown> } & (
  | { lg_is_pregel: boolean }
  | { graph: { lg_is_pregel: boolean } }
);

export interface AgentState {
  messages?: BaseMessage[];
  __interrupt__?: unknown;
}

/** The fields of a compiled graph that are used here. A remote graph has few of them. */
export interface Graph {
  lg_is_pregel?: boolean;
  name?: string;
  channels?: object;
  checkpointer?: unknown;
  store?: unknown;
  builder?: { nodes: Record<string, { runnable: Runnable }>; waitingEdges: Set<unknown> };
  invoke(input: unknown, config: RunnableConfig): Promise<AgentState>;
}

/** By shape, since the application may hold another copy of LangGraph. */
export function graphOf(model: unknown): Graph | undefined {
  if (typeof model !== "object" || model === null) return undefined;
  const { lg_is_pregel, graph, bound } = model as Graph & { graph?: unknown; bound?: unknown };
  return lg_is_pregel ? (model as Graph) : (graphOf(graph) ?? graphOf(bound));
}

export function isOverMessages({ channels }: Graph): boolean {
  return !channels || "messages" in channels;
}
