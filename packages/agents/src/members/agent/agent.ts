import { cached } from "@credalgraph/core/helpers";
import type { Converse } from "../../calls/converse.ts";
import type { MemberCall } from "../../calls/member-call.ts";
import { describeClient } from "../../providers/describe.ts";
import { invalidMember, type MemberKind } from "../member.ts";
import { statingInWords } from "../verbal.ts";
import { startRun } from "./agent-run.ts";
import { forSeparateQuestions, type Graph, graphOf, isOverMessages } from "./graph.ts";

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
    const agent = forSeparateQuestions(model);
    const runs = new WeakMap<MemberCall, ReturnType<typeof startRun>>();
    const converse: Converse = (call, prompt, read) =>
      cached(runs, call, () => startRun(agent, call, ordinaryToolErrors))(prompt, read);
    const described = describeAgent(model as Described, graph);
    return { ...described, ...statingInWords(converse), runs: "hosted", callsVary: true };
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
