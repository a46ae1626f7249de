import { isObject } from "@credalgraph/core/helpers";
import type { Sample } from "@credalgraph/core/internal";
import { accept } from "@credalgraph/core/text";
import { AIMessage, BaseMessage } from "@langchain/core/messages";
import type { Runnable } from "@langchain/core/runnables";
import type { Topic } from "../../ballot/ballot.ts";
import type { Slot } from "../../ballot/layout.ts";
import { materialOf, promptFor } from "../../ballot/prompt.ts";
import { cannotPause } from "../../calls/classify.ts";
import { finishedText, unusable } from "../../calls/ending.ts";
import { Failure } from "../../calls/failure.ts";
import { InnerCalls } from "../../calls/inner-calls.ts";
import type { MemberCall } from "../../calls/member-call.ts";
import { adaptClient } from "../../providers/adapt-client.ts";
import { describeClient, type ModelInfo } from "../../providers/describe.ts";
import { isChatModel, isInvocable, takesMessages } from "../../providers/runnable.ts";
import type { Material } from "../../replies/material.ts";
import { readSolution } from "../../replies/solution.ts";
import { agentMember } from "../agent/agent.ts";
import { type AgentState, forSeparateQuestions, graphOf, isOverMessages } from "../agent/graph.ts";
import { aiSdkMember } from "../ai-sdk.ts";
import { chatMember } from "../chat.ts";
import { decisionModelMember } from "../decision-model.ts";
import { callFunction } from "../function.ts";
import type { MemberKind, MemberModel, MemberOptions, Model } from "../member.ts";
import { invalidMember, KIND_OPTIONS } from "../member.ts";
import { withoutLabel } from "./candidate.ts";
import type { Solver, SolverOptions, SolverRequest } from "./solver.ts";

/** Room for a query or a function, while a hundred still fit in a prompt. */
const LONGEST_ANSWER = 10_000;
/** A chain hands this option on to its models, whose retries would stack on the panel's. */
const NO_RETRIES = { maxRetries: 0 };

/** What a solver wraps, and how one run of it is made. */
interface Source extends ModelInfo, Pick<MemberModel, "seesOrder" | "callsVary"> {
  run(call: MemberCall, topic: Topic, slots: readonly Slot[]): Promise<unknown>;
}

export const solverMember: MemberKind = {
  matches: (model) => typeof model === "object" && model !== null && "solves" in model,
  options: ["baseUrl", "apiKeyEnv", "ordinaryToolErrors"],
  create(id, options) {
    const { solves, options: solving } = options.model as Solver;
    const { samples = 1, answer } = solving as SolverOptions<unknown>;
    const { run, ...source } = sourceOf(id, { ...options, model: solves as Model });
    return {
      ...source,
      // A profile fitted on five samples does not hold for three.
      model: `solver(${source.model}) × ${samples}`,
      elicit: null,
      onlyDistributions: { subject: "a solver", fix: "Give the model without solver()" },
      report() {
        throw new Failure("unsupported-input", "A solver answers, and cannot be asked to rate.");
      },
      sampling: {
        samples,
        async draw(call, topic, slots) {
          const output = await run(call, topic, slots);
          const found = checked(
            answer ? await answer(asRead(output)) : answerIn(output, materialOf(topic, slots)),
          );
          return source.seesOrder ? withoutLabel(found, slots) : found;
        },
      },
    };
  },
};

function sourceOf(id: string, options: MemberOptions): Source {
  const { model, baseUrl, apiKeyEnv, ordinaryToolErrors } = options;
  const graph = graphOf(model);
  const isAgent = graph && isOverMessages(graph);
  if (ordinaryToolErrors && !isAgent) throw invalidMember(id, KIND_OPTIONS.ordinaryToolErrors);
  if (typeof model === "string") return prompted(chatMember, id, options);
  if (baseUrl || apiKeyEnv) throw invalidMember(id, KIND_OPTIONS.baseUrl);
  if (typeof model === "function") return fromFunction(model as never);
  if (aiSdkMember.matches(model)) return prompted(aiSdkMember, id, options);
  if (!isInvocable(model) || decisionModelMember.matches(model)) {
    throw invalidMember(id, "give solver a chat model, an agent, a runnable or a function");
  }
  if (isAgent) return prompted(agentMember, id, options);
  if (isChatModel(model)) return prompted(chatMember, id, options);
  return fromRunnable(model as Runnable, !graph && takesMessages(model));
}

/** A model or an agent, which is asked for a worked solution. */
function prompted(kind: MemberKind, id: string, options: MemberOptions): Source {
  const member = kind.create(id, { ...options, elicit: "verbal" });
  const { report, propose, converse, fillIn, chanceOfAnswer, inWords, ...described } = member;
  return {
    ...described,
    run: (call, topic, slots) =>
      converse!(call, promptToSolve(topic, slots), (content, { additional_kwargs }) =>
        accept(
          new AIMessage({ content, additional_kwargs: { parsed: additional_kwargs?.parsed } }),
        ),
      ),
  };
}

function fromRunnable(runnable: Runnable, isPrompted: boolean): Source {
  const separate = graphOf(runnable)
    ? forSeparateQuestions(runnable)
    : (adaptClient(runnable) as Runnable);
  return {
    ...describeClient(runnable),
    seesOrder: isPrompted,
    callsVary: true,
    run: (call, topic, slots) =>
      call.attempt(async (config) => {
        const calls = new InnerCalls(call);
        const input = isPrompted ? promptToSolve(topic, slots) : requestToSolve(topic, slots);
        const output = await separate.invoke(input, { ...calls.watch(config), ...NO_RETRIES });
        if ((output as AgentState | null)?.__interrupt__) throw cannotPause();
        calls.finish([output].filter(AIMessage.isInstance));
        calls.checkLastReply();
        return output;
      }),
  };
}

function fromFunction(solve: (request: SolverRequest) => unknown): Source {
  return {
    ...{ model: "function", secrets: [], runs: "as-code", seesOrder: false },
    run: (call, topic, slots) =>
      callFunction(call, topic, (asked) => solve({ ...asked, ...requestToSolve(topic, slots) }), {
        countsModels: true,
      }),
  };
}

function requestToSolve({ question, instructions }: Topic, slots: readonly Slot[]) {
  return { question, candidates: slots.map(({ text }) => text), instructions };
}

function promptToSolve(topic: Topic, slots: readonly Slot[]): BaseMessage[] {
  const isClosed = slots.length > 0;
  const answer = isClosed ? "one candidate" : "the answer alone";
  return promptFor(topic, {
    task: "Answer the question. Reason step by step first, if that helps.",
    format: `End your reply with a line that begins "Final answer:" and then gives ${answer}.`,
    ...(isClosed && { options: slots }),
  });
}

/** A message that was cut off has no answer, even if it looks whole. */
function asRead(output: unknown): unknown {
  if (AIMessage.isInstance(output)) return finishedText(output, false);
  return BaseMessage.isInstance(output) ? output.text : output;
}

function answerIn(given: unknown, material: Material): unknown {
  const output = structuredAnswerIn(given) ?? asRead(given);
  if (typeof output === "string") return readSolution(output, material);
  if (typeof output !== "object" || output === null) return output;
  // An agent's state, or the result of the AI SDK's `generateText`.
  const { messages, text } = output as AgentState & { text?: unknown };
  const said = typeof text === "string" ? text : asRead(messages?.at(-1));
  return typeof said === "string" ? readSolution(said, material) : output;
}

/** Of an agent with a `responseFormat`: the response's only field, or the one named `answer`. */
function structuredAnswerIn(output: unknown): unknown {
  const response = AIMessage.isInstance(output)
    ? output.additional_kwargs.parsed
    : (output as AgentState | null)?.structuredResponse;
  if (!isObject(response)) return undefined;
  const [only, ...others] = Object.values(response);
  return (others.length === 0 ? only : response.answer) ?? response;
}

function checked(answer: unknown): Sample {
  if (answer === null || answer === undefined || Number.isNaN(answer)) return null;
  if (typeof answer === "object" || typeof answer === "function") {
    const fix = "Give solver an `answer` that returns the text in it";
    throw unusable(`The answer is an object, not text. ${fix}.`);
  }
  const text = String(answer).trim();
  if (text.length <= LONGEST_ANSWER) return text || null;
  throw unusable(`The answer is over ${LONGEST_ANSWER} characters. Shorten it.`);
}
