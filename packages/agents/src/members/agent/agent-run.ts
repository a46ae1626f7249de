import { pick } from "@credalgraph/core/helpers";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import {
  AIMessage,
  type BaseMessage,
  coerceMessageLikeToMessage,
  HumanMessage,
} from "@langchain/core/messages";
import { type RunnableConfig, RunnableLambda } from "@langchain/core/runnables";
import { Command, isGraphBubbleUp } from "@langchain/langgraph";
import { partsOf, text, userMessageOf } from "../../ballot/parts.ts";
import { cannotPause, classify } from "../../calls/classify.ts";
import { askUntilRead, type ReadReply } from "../../calls/converse.ts";
import { emptyReply } from "../../calls/ending.ts";
import { Failure } from "../../calls/failure.ts";
import { InnerCalls } from "../../calls/inner-calls.ts";
import type { CallConfig, MemberCall } from "../../calls/member-call.ts";
import type { Invocable } from "./graph.ts";
import { lastMessageIn, NodeLog, type NodeRun, updatesIn } from "./node-log.ts";
import { ToolLog } from "./tool-log.ts";

const TOOLS_FIRST = "First use any tools that would help. The form below is for your last reply.";
const NO_MORE_TOOLS = "Call no tool now. Use what you have found.";

/**
 * An agent's work on one question. Its graph runs to the end once. After that only the node that
 * wrote its reply is asked, with tools refused, since they may have effects.
 */
export function startRun(agent: Invocable, call: MemberCall, ordinaryErrors: readonly string[]) {
  const tools = new ToolLog();
  /** Where a run that failed is to go on. */
  let failedAt: NodeRun | undefined;
  let finished: { messages: BaseMessage[]; replier: NodeRun | undefined } | undefined;
  return ask;

  function ask<T>(prompt: readonly BaseMessage[], read: ReadReply<T>): Promise<T> {
    // An agent may have a system prompt of its own, and some providers refuse a second.
    const request = userMessageOf([text(TOOLS_FIRST), ...prompt.flatMap(partsOf)]);
    const isFirstRequest = !finished;
    return askUntilRead(call, read, (correction, config) => {
      if (!finished) return finish(request, config);
      // Its own first reply is among its messages already.
      const further = isFirstRequest ? correction.slice(1) : [request, ...correction];
      return followUp(further, config);
    });
  }

  /** Runs the agent, or goes on from the node at which it failed, and gives its last reply. */
  async function finish(request: BaseMessage, config: CallConfig): Promise<AIMessage> {
    const [log, calls] = [new NodeLog(), new InnerCalls(call)];
    const input = failedAt
      ? new Command({ goto: failedAt.name, update: { ...failedAt.input } })
      : { messages: [request] };
    const watched = calls.watch(config, log, tools);
    const state = await agent.invoke(input, watched).catch((error) => {
      if (tools.triedToPause) throw cannotPause();
      throw tools.failureBehind(error) ?? afterFailure(error, log.nodes);
    });
    if (tools.triedToPause || state?.__interrupt__) throw cannotPause();

    const messages = (state?.messages ?? []).map(coerceMessageLikeToMessage);
    const wasResumed = !log.sawStart && !failedAt;
    calls.finish(messages.filter(AIMessage.isInstance), wasResumed);
    if (log.modelError) throw classify(log.modelError).final();
    tools.checkNoneFailed(messages, ordinaryErrors);
    finished = { messages, replier: log.nodes.findLast(({ replied }) => replied) };
    return replyIn({ messages, structuredResponse: state?.structuredResponse });
  }

  /** Puts further messages to a finished agent. */
  async function followUp(further: readonly BaseMessage[], config: CallConfig): Promise<AIMessage> {
    const { messages, replier } = finished!;
    const node = replier && agent.graph.builder?.nodes[replier.name]?.runnable;
    if (!node) {
      const cause = "The agent's reply was unusable, and asking again would run its tools again";
      throw new Failure("invalid-reply", `${cause}. End the graph on a node that calls a model.`);
    }
    const state = {
      ...replier.input,
      messages: [...messages, ...further, new HumanMessage(NO_MORE_TOOLS)],
    };
    const [log, calls] = [new NodeLog(), new InnerCalls(call)];
    const { store } = agent.graph;
    // The lambda passes our callbacks on to models and tools that the node gives no config.
    const output = await RunnableLambda.from((_, inner: RunnableConfig) =>
      node.invoke(state, Object.assign({ store }, inner)),
    ).invoke(state, calls.watch(config, log, refusingTools()));
    if (log.modelError) throw log.modelError;
    const reply = replyIn(output);
    calls.finish([reply]);
    return reply;
  }

  /** A failure is retried only where the graph can go on without repeating anything else. */
  function afterFailure(error: unknown, nodes: readonly NodeRun[]): unknown {
    if (isGraphBubbleUp(error)) return error;
    const failure = classify(error);
    const last = nodes.at(-1);
    const isAlone = nodes.filter(({ step }) => step === last?.step).length === 1;
    // A join would wait for branches that finished in the run that failed.
    const hasJoins = agent.graph.builder?.waitingEdges.size !== 0;
    if (!last || last.isDone || last.ranTool || !isAlone || hasJoins) return failure.final();
    failedAt = last;
    return failure;
  }
}

/** The last message, or for an agent with a `responseFormat` its response, as JSON. */
function replyIn(output: unknown): AIMessage {
  const last = lastMessageIn(output);
  const message = last && coerceMessageLikeToMessage(last);
  if (!AIMessage.isInstance(message) || message.tool_calls?.length) throw emptyReply();
  const parsed = updatesIn(output).at(-1)?.structuredResponse;
  if (parsed === undefined || parsed === null) return message;
  const metadata = pick(message, ["response_metadata", "usage_metadata"]);
  return new AIMessage({
    ...metadata,
    content: JSON.stringify(parsed),
    additional_kwargs: { parsed },
  });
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
