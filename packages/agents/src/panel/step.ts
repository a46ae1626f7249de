import type { RunnableConfig } from "@langchain/core/runnables";

/** Runs one model's work. In a graph it is checkpointed, so that it never runs twice. */
export type Step = <T>(name: string, work: (config: RunnableConfig) => Promise<T>) => Promise<T>;

/** Outside a graph, nothing needs a checkpoint. */
export const directly =
  (config: RunnableConfig): Step =>
  (_, work) =>
    work(config);
