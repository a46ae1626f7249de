import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { isCommand, START } from "@langchain/langgraph";
import type { AgentState } from "./graph.ts";

/** One run of one of an agent's nodes. */
export interface NodeRun {
  id: string;
  name: string;
  input: AgentState;
  step: unknown;
  /** It called a model, or added a reply to the messages. */
  replied: boolean;
  ranTool: boolean;
  isDone: boolean;
}

type ChainStart = Parameters<NonNullable<BaseCallbackHandler["handleChainStart"]>>;

/** Follows one invocation of an agent, to know what can be run again without repeating a tool. */
export class NodeLog extends BaseCallbackHandler {
  name = "credalgraph_nodes";
  override awaitHandlers = true;
  readonly nodes: NodeRun[] = [];
  /** False if the agent went on from a checkpoint. */
  sawStart = false;
  /** Of the last model call, if it failed. Middleware may put a reply of its own in its place. */
  modelError: unknown;
  /** By the id of each run inside a node. */
  readonly #nodeOf = new Map<string | undefined, NodeRun>();

  // LangChain's types name the fourth argument `runType`, but it passes the parent's id there.
  override handleChainStart(...[, input, id, parentId, tags, metadata]: ChainStart): void {
    if (this.#enter(id, parentId) || !tags?.some((tag) => tag.startsWith("graph:step:"))) return;
    const [name, step] = [String(metadata?.langgraph_node), metadata?.langgraph_step];
    this.sawStart ||= name === START;
    if (name === START) return;
    const node = { id, name, input, step, replied: false, ranTool: false, isDone: false };
    this.nodes.push(node);
    this.#nodeOf.set(id, node);
  }

  override handleChainEnd(output: unknown, id: string): void {
    const node = this.#nodeOf.get(id);
    if (node?.id !== id) return;
    const last = lastMessageIn(output);
    node.isDone = true;
    node.replied ||= AIMessage.isInstance(last) && !node.input.messages?.includes(last);
  }

  override handleLLMStart(_: unknown, __: unknown, id: string, parentId?: string): void {
    const node = this.#enter(id, parentId);
    if (node) node.replied = true;
  }

  override handleLLMEnd(): void {
    this.modelError = undefined;
  }

  override handleLLMError(error: unknown): void {
    this.modelError = error;
  }

  override handleToolStart(_: unknown, __: unknown, id: string, parentId?: string): void {
    const node = this.#enter(id, parentId);
    if (node) node.ranTool = true;
  }

  #enter(id: string, parentId: string | undefined): NodeRun | undefined {
    const node = this.#nodeOf.get(parentId);
    if (node) this.#nodeOf.set(id, node);
    return node;
  }
}

/** Of a graph's state, or of what a node returns: an update, a command, or a list of those. */
export function updatesIn(output: unknown): (AgentState | undefined)[] {
  const wrapped = (output as { output?: unknown } | null)?.output;
  const updates = [wrapped ?? output].flat().map((each) => (isCommand(each) ? each.update : each));
  return updates as (AgentState | undefined)[];
}

export function lastMessageIn(output: unknown): BaseMessage | undefined {
  return updatesIn(output)
    .flatMap((update) => update?.messages ?? [])
    .at(-1);
}
