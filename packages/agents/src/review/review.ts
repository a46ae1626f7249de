import { z } from "zod";
import type { Panel } from "../create-panel.ts";

/** What a person made of a verdict. Checking `status` narrows `answer`. */
export type Review<Answer extends string = string> = { note?: string | undefined } & (
  | { status: "answered"; answer: Answer }
  | { status: "declined"; answer: null }
);

const note = z.string().optional();

export const ReviewSchema = z.discriminatedUnion("status", [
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
