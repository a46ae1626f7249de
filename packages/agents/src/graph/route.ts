import type { Verdict } from "@credalgraph/core";
import { invalidGraph, parse, quote } from "@credalgraph/core/helpers";
import { z } from "zod";

export interface Routes<Node extends string, Answer extends string, Key extends string> {
  /** `accept` means "sure", not "yes": give a node for each answer, or one for all of them. */
  accept: Node | Readonly<Record<Answer, Node>>;
  clarify?: Node;
  abstain?: Node;
  unavailable?: Node;
  /** For whatever has no route above. */
  otherwise: Node;
  /** The state field that holds the verdict. The default is `verdict`. */
  key?: Key;
}

type AnswersIn<Held> = Held extends { status: "accept"; answer: infer Answer } ? Answer : never;

/** Makes a missing route a type error that names the answer, where the state's answers are known. */
export type Exhaustive<Answers, Routed> = string extends Answers
  ? unknown
  : [Answers] extends [Routed]
    ? unknown
    : { missingRouteFor: Exclude<Answers, Routed> };

export const node = z.string().min(1);
export const byAnswer = z.union(
  [node, z.record(z.string(), node)],
  "give a node's name, or one for each answer",
);

const RoutesSchema = z.strictObject({
  accept: byAnswer,
  clarify: node.optional(),
  abstain: node.optional(),
  unavailable: node.optional(),
  otherwise: node,
  key: node.optional(),
});

/**
 * A conditional edge that follows the verdict.
 *
 * @example
 * graph.addConditionalEdges("judge", routeByVerdict({
 *   accept: { refund: "payOut", reject: "decline" }, clarify: "askUser", otherwise: "review",
 * }));
 */
export function routeByVerdict<
  const Node extends string,
  Answer extends string = string,
  Key extends string = "verdict",
>(routes: Routes<Node, Answer, Key>) {
  const { key = "verdict" } = parse(RoutesSchema, routes, "invalid-graph", "routeByVerdict");

  return <State extends { [Field in Key]?: Verdict | null | undefined }>(
    state: State & Exhaustive<AnswersIn<State[Key]>, Answer>,
  ): Node => {
    const verdict = verdictIn(state, key);
    if (verdict.status !== "accept") return routes[verdict.status] ?? routes.otherwise;
    return nodeFor<Node>(verdict.answer, routes.accept) ?? routes.otherwise;
  };
}

export function nodeFor<Node extends string>(
  answer: string,
  nodes: Node | Partial<Record<string, Node>>,
) {
  if (typeof nodes === "string") return nodes;
  return Object.hasOwn(nodes, answer) ? nodes[answer] : undefined;
}

export function verdictIn(state: object, key: string): Verdict {
  const verdict = (state as Record<string, Verdict | undefined>)[key];
  if (["accept", "abstain", "clarify", "unavailable"].includes(verdict?.status ?? ""))
    return verdict!;
  const fix = "Add that field to the state's schema, and give the panel's node the same key.";
  throw invalidGraph(`The state has no verdict at ${quote(key)}. ${fix}`);
}
