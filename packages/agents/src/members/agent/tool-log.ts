import { messageOf, quote } from "@credalgraph/core/helpers";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { AIMessage, type BaseMessage, ToolMessage } from "@langchain/core/messages";
import { isGraphBubbleUp } from "@langchain/langgraph";
import { lacksCheckpointer } from "../../calls/classify.ts";
import { Failure } from "../../calls/failure.ts";

type ToolStart = Parameters<NonNullable<BaseCallbackHandler["handleToolStart"]>>;

interface ToolRun {
  tool: string;
  /** Absent if code called the tool, and not a model. */
  callId: string | undefined;
  error?: unknown;
}

/** What LangChain tells a model that made up a tool. No later call of that name could succeed. */
const NO_SUCH_TOOL = /is not a valid tool|Tool ".*" not found/;

/**
 * Finds a tool that failed an agent. The agent hands the error to its model, which then answers
 * without the evidence, and may seem to agree with members that it would have contradicted.
 */
export class ToolLog extends BaseCallbackHandler {
  name = "credalgraph_tools";
  override awaitHandlers = true;
  /** A tool interrupted with no graph to pause. Its model would go on as if nobody had to be asked. */
  triedToPause = false;
  readonly #running = new Map<string, ToolRun>();
  /** In the order in which they ended. */
  readonly #ended: ToolRun[] = [];

  override handleToolStart(...[{ id }, , runId, , , , name, callId]: ToolStart): void {
    this.#running.set(runId, { tool: name ?? String(id.at(-1)), callId });
  }

  override handleToolEnd(_: unknown, runId: string): void {
    this.#ended.push(this.#running.get(runId)!);
  }

  override handleToolError(error: unknown, runId: string): void {
    this.triedToPause ||= lacksCheckpointer(error);
    if (!isGraphBubbleUp(error)) this.#ended.push({ ...this.#running.get(runId)!, error });
  }

  /** For an error that ended the agent's run, if it was a tool's. */
  failureBehind(thrown: unknown): Failure | undefined {
    const cause = (thrown as Error | null)?.cause ?? thrown;
    const run = this.#ended.find(({ error }) => error && (error === thrown || error === cause));
    return run && toolFailed(run.tool, run.error);
  }

  /** Throws for a tool that failed, unless a later call of it succeeded or its errors are `ordinary`. */
  checkNoneFailed(messages: readonly BaseMessage[], ordinary: readonly string[]): void {
    const failures = [...this.#failedInMessages(messages), ...this.#failedElsewhere(messages)];
    const found = failures.find(([tool]) => !ordinary.includes(tool));
    if (found) throw toolFailed(...found);
  }

  /** Messages also show the calls from before a pause, and errors that a tool returned. */
  #failedInMessages(messages: readonly BaseMessage[]): Map<string, unknown> {
    const failed = new Map<string, unknown>();
    // Calls of one turn run side by side, so none of them makes up for another.
    const failedThisTurn = new Set<string>();
    for (const message of messages) {
      if (AIMessage.isInstance(message)) failedThisTurn.clear();
      if (!ToolMessage.isInstance(message)) continue;
      // Middleware may turn an error into a result that looks like any other.
      const run = this.#ended.findLast(({ callId }) => callId === message.tool_call_id);
      const tool = message.name ?? run?.tool ?? "";
      const error = run?.error ?? (message.status === "error" ? message.text : undefined);
      if (!run && NO_SUCH_TOOL.test(message.text)) continue;
      if (error !== undefined) {
        failed.set(tool, error);
        failedThisTurn.add(tool);
      } else if (!failedThisTurn.has(tool)) failed.delete(tool);
    }
    return failed;
  }

  /** Of the tools that a node or a subagent called, which leave no message. */
  #failedElsewhere(messages: readonly BaseMessage[]): [string, unknown][] {
    const shown = new Set(messages.filter(ToolMessage.isInstance).map((each) => each.tool_call_id));
    const runs = this.#ended.filter(({ callId }) => !shown.has(callId!));
    const lastErrors = new Map(runs.map(({ tool, error }) => [tool, error]));
    return [...lastErrors].filter(([, error]) => error !== undefined);
  }
}

function toolFailed(tool: string, error: unknown): Failure {
  const fix = "Fix it, or list it in the member's ordinaryToolErrors";
  return new Failure("tool-failed", `The tool ${quote(tool)} failed. ${fix}: ${messageOf(error)}`);
}
