import { randomUUID } from "node:crypto";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import {
  AIMessage,
  type BaseMessage,
  coerceMessageLikeToMessage,
  HumanMessage,
} from "@langchain/core/messages";
import { type RunnableConfig, RunnableLambda } from "@langchain/core/runnables";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import { cannotPause, classify } from "../../calls/classify.ts";
import { emptyReply } from "../../calls/ending.ts";
import { Failure } from "../../calls/failure.ts";
import { InnerCalls, withHandlers } from "../../calls/inner-calls.ts";
import type { CallConfig, MemberCall } from "../../calls/member-call.ts";
import type { AgentState, Graph } from "./graph.ts";
import { lastMessageIn, NodeLog, type NodeRun } from "./node-log.ts";

const NO_MORE_TOOLS = "Call no tool now. Use what you have found.";

/**
 * An agent's work on one question. Its graph runs to the end once. After that only the node that
 * wrote its reply is asked, with tools refused, since they may have effects.
 */
export class AgentRun {
  readonly #agent: Pick<Graph, "invoke">;
  readonly #graph: Graph;
  readonly #call: MemberCall;
  /** Where a run that failed is to go on. */
  #failedAt: NodeRun | undefined;
  #finished: { messages: BaseMessage[]; replier: NodeRun | undefined } | undefined;

  constructor(agent: Pick<Graph, "invoke">, graph: Graph, call: MemberCall) {
    this.#agent = agent;
    this.#graph = graph;
    this.#call = call;
  }

  get hasFinished(): boolean {
    return this.#finished !== undefined;
  }

  /** Runs the agent, or goes on from the node at which it failed, and gives its last reply. */
  async finish(request: BaseMessage, config: CallConfig): Promise<AIMessage> {
    const [log, calls] = [new NodeLog(), new InnerCalls(this.#call)];
    const state = await this.#invoke(request, withHandlers(config, log, calls)).catch((error) => {
      throw log.unpaused ?? this.#afterFailure(error, log.nodes);
    });
    if (log.unpaused || state?.__interrupt__) throw cannotPause();

    const messages = (state?.messages ?? []).map(coerceMessageLikeToMessage);
    // Callbacks miss the calls before a pause, and those of clients other than LangChain's.
    const wasResumed = !log.sawStart && !this.#failedAt;
    if (wasResumed || calls.count === 0) calls.addUnseen(messages.filter(AIMessage.isInstance));
    calls.finish();
    this.#finished = { messages, replier: log.nodes.findLast(({ replied }) => replied) };
    return replyIn(messages.at(-1));
  }

  /** Puts further messages to a finished agent. */
  async followUp(further: readonly BaseMessage[], config: CallConfig): Promise<AIMessage> {
    const { messages, replier } = this.#finished!;
    const node = replier && this.#graph.builder?.nodes[replier.name]?.runnable;
    if (!node) {
      const cause = "The agent's reply was unusable, and asking again would run its tools again";
      throw new Failure("invalid-reply", `${cause}. End the graph on a node that calls a model.`);
    }
    const state = {
      ...replier.input,
      messages: [...messages, ...further, new HumanMessage(NO_MORE_TOOLS)],
    };
    const calls = new InnerCalls(this.#call);
    const { store } = this.#graph;
    // The lambda passes our callbacks on to models and tools that the node gives no config.
    const output = await RunnableLambda.from((_, inner: RunnableConfig) =>
      node.invoke(state, Object.assign({ store }, inner)),
    ).invoke(state, withHandlers(config, calls, refusingTools()));
    const last = lastMessageIn(output);
    const reply = replyIn(last && coerceMessageLikeToMessage(last));
    if (calls.count === 0) calls.addUnseen([reply]);
    return reply;
  }

  #invoke(request: BaseMessage, config: CallConfig): Promise<AgentState> {
    const own = this.#graph.checkpointer ? onItsOwnThread(config) : config;
    if (!this.#failedAt) return this.#agent.invoke({ messages: [request] }, own);
    const { name, input } = this.#failedAt;
    return this.#agent.invoke(new Command({ goto: name, update: { ...input } }), own);
  }

  /** A failure is retried only where the graph can go on without repeating anything else. */
  #afterFailure(error: unknown, nodes: readonly NodeRun[]): unknown {
    if (isGraphBubbleUp(error)) return error;
    const failure = classify(error);
    const last = nodes.at(-1);
    const isAlone = nodes.filter(({ step }) => step === last?.step).length === 1;
    // A join would wait for branches that finished in the run that failed.
    const hasJoins = this.#graph.builder?.waitingEdges.size !== 0;
    if (!last || last.isDone || last.ranTool || !isAlone || hasJoins) return failure.final();
    this.#failedAt = last;
    return failure;
  }
}

function replyIn(message: BaseMessage | undefined): AIMessage {
  if (!AIMessage.isInstance(message) || message.tool_calls?.length) throw emptyReply();
  return message;
}

/** Its own checkpointer needs a thread, on which no other question may have left its messages. */
function onItsOwnThread(config: CallConfig): CallConfig {
  if (config.configurable?.__pregel_checkpointer) return config;
  return { ...config, configurable: { ...config.configurable, thread_id: randomUUID() } };
}

function refusingTools(): BaseCallbackHandler {
  const handler = BaseCallbackHandler.fromMethods({
    handleToolStart() {
      const cause = "The agent's reply was unusable, and asked again it began another tool call";
      throw new Failure("invalid-reply", `${cause}. Give its tools a node of their own.`);
    },
  });
  return Object.assign(handler, { raiseError: true, awaitHandlers: true });
}
