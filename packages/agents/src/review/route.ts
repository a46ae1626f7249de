import { InputError, parse, quote } from "@credalgraph/core/internal";
import { z } from "zod";
import { type Review, ReviewSchema } from "./review.ts";

export interface ReviewRoutes<Node extends string, Answer extends string, Key extends string> {
  /** A node for each answer, or one for all of them. It can be `routeByVerdict`'s `accept`. */
  answered: Node | Readonly<Record<Answer, Node>>;
  /** For a decline, and for an answer that has no route. */
  otherwise: Node;
  /** The state field that holds the person's answer. The default is `reviewed`. */
  key?: Key;
}

type Unrouted<Held, Routed> = Held extends { answer: infer Answer extends string }
  ? string extends Answer
    ? never
    : Exclude<Answer, Routed>
  : never;

/** Makes a missing route a type error that names the answer. */
type Complete<Missing> = [Missing] extends [never] ? unknown : { missingRouteFor: Missing };

const name = z.string().min(1);
const RoutesSchema = z.strictObject({
  answered: z.union([name, z.record(z.string(), name)], "give a node, or one for each answer"),
  otherwise: name,
  key: name.default("reviewed"),
});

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
  const { key } = parse(RoutesSchema, routes, "invalid-graph", "routeByReview");
  const { answered, otherwise } = routes;

  return <State extends { [Field in Key]?: Review | null | undefined }>(
    state: State & Complete<Unrouted<State[Key], Answer>>,
  ): Node => {
    const review = ReviewSchema.safeParse(state[key as Key]).data;
    if (!review) {
      const fix = "Add that field to the state's schema, and give humanReview the same key.";
      throw new InputError("invalid-graph", `The state has no review at ${quote(key)}. ${fix}`);
    }
    if (review.status === "declined") return otherwise;
    if (typeof answered === "string") return answered;
    return Object.hasOwn(answered, review.answer) ? answered[review.answer as Answer] : otherwise;
  };
}
