import type { BaseMessage, HumanMessage } from "@langchain/core/messages";
import { partsOf, text, userMessageOf } from "../../ballot/parts.ts";
import { askUntilRead, type Converse } from "../../calls/converse.ts";
import type { MemberCall } from "../../calls/member-call.ts";
import { describeClient } from "../../providers/describe.ts";
import { invalidMember, type MemberKind } from "../member.ts";
import { statingInWords } from "../verbal.ts";
import { AgentRun } from "./agent-run.ts";
import {
  forSeparateQuestions,
  type Graph,
  graphOf,
  type Invocable,
  isOverMessages,
} from "./graph.ts";

const TOOLS_FIRST = "First use any tools that would help. The form below is for your last reply.";

/** What `createAgent` keeps of its options. */
interface Described {
  options?: { model?: unknown; tools?: { name?: string }[] };
}

/** An agent or a compiled graph over messages. It uses its own tools, and then states its numbers. */
export const agentMember: MemberKind = {
  matches: (model) => graphOf(model) !== undefined,
  options: ["ordinaryToolErrors"],
  create(id, { model, ordinaryToolErrors = [] }) {
    const graph = graphOf(model)!;
    if (!isOverMessages(graph)) {
      const fix = "Add that field, or wrap the graph in solver() with an `answer`";
      throw invalidMember(id, `its state has no \`messages\`. ${fix}`);
    }
    return {
      ...describeAgent(model as Described, graph),
      ...statingInWords(
        converseWithAgent(forSeparateQuestions(model as Graph), ordinaryToolErrors),
      ),
      runs: "hosted",
      callsVary: true,
    };
  },
};

/** By its model and its tools where it shows them, so that a profile is tied to both. */
function describeAgent({ options }: Described, graph: Graph) {
  const given = options?.model;
  if (!given) return { model: `graph(${graph.name ?? "LangGraph"})`, secrets: [] };
  const { model, secrets } =
    typeof given === "string" ? { model: given, secrets: [] } : describeClient(given);
  const tools = (options.tools ?? []).flatMap(({ name }) => name ?? []).sort();
  return { model: `agent(${[model, ...tools].join(", ")})`, secrets };
}

/** However often it is asked within one call, its tools run once. */
function converseWithAgent(agent: Invocable, ordinaryToolErrors: readonly string[]): Converse {
  const runs = new WeakMap<MemberCall, AgentRun>();
  return (call, prompt, read) => {
    const run = runs.get(call) ?? new AgentRun(agent, call, ordinaryToolErrors);
    runs.set(call, run);
    const request = asOneMessage(prompt);
    const further = run.hasFinished ? [request] : [];
    return askUntilRead(call, read, (correction, config) => {
      if (!run.hasFinished) return run.finish(request, config);
      // Its own first reply is among its messages already.
      return run.followUp([...further, ...correction.slice(further.length > 0 ? 0 : 1)], config);
    });
  };
}

/** An agent may have a system prompt of its own, and some providers refuse a second. */
function asOneMessage(prompt: readonly BaseMessage[]): HumanMessage {
  return userMessageOf([text(TOOLS_FIRST), ...prompt.flatMap(partsOf)]);
}
