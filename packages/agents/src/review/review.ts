import { invalidGraph, parse, quote } from "@credalgraph/core/helpers";
import { z } from "zod";
import type { Panel } from "../create-panel.ts";
import type { Exhaustive } from "../graph/route.ts";
import { byAnswer, node, nodeFor } from "../graph/route.ts";

/** What a person made of a verdict. Checking `status` narrows `answer`. */
export type Review<Answer extends string = string> = { note?: string | undefined } & (
  | { status: "answered"; answer: Answer }
  | { status: "declined"; answer: null }
);

const note = z.string().optional();

const ReviewSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("answered"), answer: z.string(), note }),
  z.object({ status: z.literal("declined"), answer: z.null(), note }),
]);

/**
 * The state field that `humanReview` writes. A panel lends it the type of its answers, so that
 * routes are checked against them.
 *
 * @example
 * new StateSchema({ verdict: panel.verdictSchema.optional(), reviewed: reviewSchema(panel).optional() });
 */
export function reviewSchema<Answer extends string = string>(_panel?: Panel<Answer>) {
  return ReviewSchema as z.ZodType<Review, Review> as z.ZodType<Review<Answer>, Review<Answer>>;
}

export interface ReviewRoutes<Node extends string, Answer extends string, Key extends string> {
  /** A node for each answer, or one for all of them. It can be `routeByVerdict`'s `accept`. */
  answered: Node | Readonly<Record<Answer, Node>>;
  /** For a decline, and for an answer that has no route. */
  otherwise: Node;
  /** The state field that holds the person's answer. The default is `reviewed`. */
  key?: Key;
}

type AnswersIn<Held> = Held extends { answer: infer Answer extends string } ? Answer : never;

const RoutesSchema = z.strictObject({ answered: byAnswer, otherwise: node, key: node.optional() });

/**
 * A conditional edge that follows the person's answer.
 *
 * @example
 * graph.addConditionalEdges("review", routeByReview({
 *   answered: { refund: "payOut", reject: "decline" }, otherwise: "escalate",
 * }));
 */
export function routeByReview<
  const Node extends string,
  Answer extends string = string,
  Key extends string = "reviewed",
>(routes: ReviewRoutes<Node, Answer, Key>) {
  const { key = "reviewed" } = parse(RoutesSchema, routes, "invalid-graph", "routeByReview");

  return <State extends { [Field in Key]?: Review | null | undefined }>(
    state: State & Exhaustive<AnswersIn<State[Key]>, Answer>,
  ): Node => {
    const review = ReviewSchema.safeParse(state[key as Key]).data;
    if (!review) {
      const fix = "Add that field to the state's schema, and give humanReview the same key.";
      throw invalidGraph(`The state has no review at ${quote(key)}. ${fix}`);
    }
    if (review.status === "declined") return routes.otherwise;
    return nodeFor<Node>(review.answer, routes.answered) ?? routes.otherwise;
  };
}
