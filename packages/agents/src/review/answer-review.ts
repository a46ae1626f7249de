import { cached, InputError, invalidInput, quote } from "@credalgraph/core/helpers";
import type { RunnableConfig } from "@langchain/core/runnables";
import { Command, type StateSnapshot } from "@langchain/langgraph";
import PQueue from "p-queue";
import type { ReviewReply } from "./human-review.ts";

/** A compiled graph, or an agent from `createAgent`. */
interface Resumable<Result> {
  getState(config: RunnableConfig): unknown;
  invoke(input: never, config: never): Promise<Result>;
}

// By thread rather than by graph, since an application may compile one for each request.
const turns = new Map<string, PQueue>();
const newQueue = (id: string) => new PQueue({ concurrency: 1 }).on("idle", () => turns.delete(id));

/**
 * Resumes the one review that a reply names, and runs the graph on. Unlike a bare `Command`, it
 * rejects if that review is not waiting, and replies to one thread take turns, so a second click
 * runs nothing twice. Turns are kept in this process: across several, hold a lock on the thread.
 *
 * @example
 * await answerReview(graph, { reviewId, answer: "refund" }, { configurable: { thread_id } });
 */
export async function answerReview<Result>(
  graph: Resumable<Result>,
  reply: ReviewReply | { reviewId: string; decisions: readonly object[] },
  config: RunnableConfig & { context?: unknown },
): Promise<Result> {
  const thread = config?.configurable?.thread_id;
  if (thread == null || typeof reply?.reviewId !== "string") {
    throw invalidInput("answerReview needs the reply's `reviewId` and `configurable.thread_id`.");
  }
  return cached(turns, String(thread), newQueue).add(async () => {
    const { tasks } = (await graph.getState(config)) as StateSnapshot;
    // A task that was answered keeps its interrupt on record while its siblings wait.
    const waiting = tasks.flatMap((task) => (task.result === undefined ? task.interrupts : []));
    const id = waiting.find(({ value }) => value?.reviewId === reply.reviewId)?.id;
    if (id === undefined) {
      throw new InputError(
        "review-not-pending",
        `Review ${quote(reply.reviewId)} is not waiting on thread ${quote(thread)}. It has been answered or overtaken, or the thread is another. Nothing was run.`,
      );
    }
    return graph.invoke(new Command({ resume: { [id]: reply } }) as never, config as never);
  });
}
