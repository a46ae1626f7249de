import type { Verdict } from "@credalgraph/core";
import { invalidGraph, messageOf, parse, quote } from "@credalgraph/core/helpers";
import { explain } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import { z } from "zod";
import type { UsualState } from "../graph/as-node.ts";
import { verdictIn } from "../graph/route.ts";
import { completeReview } from "../kinds/review.ts";
import { callback } from "../panel/options.ts";
import { askPerson } from "./ask-person.ts";
import type { Review } from "./review.ts";

export interface ReviewOptions<State, Key extends string, VerdictKey extends string, WriteIn> {
  /** What the person needs in order to judge, as JSON. By default it is the state's `question`. */
  context?: (state: State) => unknown;
  /** Also takes an answer that no member thought of, as an open-ended question needs. */
  writeIn?: WriteIn;
  /** The state field for the person's answer. The default is `reviewed`. */
  key?: Key;
  /** The state field that holds the verdict. The default is `verdict`. */
  verdictKey?: VerdictKey;
}

/** The value of the interrupt: what to show the person. */
export interface ReviewRequest {
  reviewId: string;
  context: unknown;
  /** The verdict in one sentence. */
  description: string;
  /** The answers to offer, those still in play first. None-of-these is not among them. */
  choices: string[];
  writeIn: boolean;
  verdict: Verdict;
}

/** The value to resume with. */
export interface ReviewReply {
  reviewId: string;
  /** Null declines to answer. For a record, an object with a value for each unsure field. */
  answer: string | Record<string, unknown> | null;
  note?: string | undefined;
}

type AnswerIn<Held> = Held extends Verdict<infer Answer> ? Answer : never;

const OptionsSchema = z.strictObject({
  context: callback(),
  writeIn: z.boolean().default(false),
  key: z.string().min(1).default("reviewed"),
  verdictKey: z.string().min(1).default("verdict"),
});

/**
 * A node that shows a person the verdict and waits for their answer. It calls no model and writes
 * only its own field, so resuming cannot change the verdict.
 *
 * @example
 * graph.addNode("review", humanReview());
 * await answerReview(compiled, { reviewId, answer: "refund" }, thread);
 */
export function humanReview<
  State = UsualState,
  Key extends string = "reviewed",
  VerdictKey extends string = "verdict",
  WriteIn extends boolean = false,
>(options: ReviewOptions<State, Key, VerdictKey, WriteIn> = {}) {
  const checked = parse(OptionsSchema, options, "invalid-graph", "humanReview");
  const { key, verdictKey, writeIn } = checked;
  if (key === verdictKey) {
    throw invalidGraph(
      `humanReview would overwrite the verdict at ${quote(key)}. Give it another key.`,
    );
  }
  const { context = (state) => (state as { question?: unknown }).question } = options;

  return async (state: State) => {
    const verdict = verdictIn(state as object, verdictKey);
    const choices = [...new Set([...verdict.contenders, ...verdict.candidates])].filter(
      (candidate) => candidate !== verdict.noneOfThese,
    );
    const request: Omit<ReviewRequest, "reviewId"> = {
      context: (await context(state)) ?? null,
      description: explain(verdict),
      choices,
      writeIn,
      verdict,
    };
    const { answer, note } = askPerson(request, (reviewId) =>
      z.strictObject(
        { reviewId, answer: answerSchema(request), note: z.string().optional() },
        "Resume with { reviewId, answer }, and a note if you like.",
      ),
    );
    const status = answer === null ? "declined" : "answered";
    const review = { status, answer, ...(note && { note }) };
    type Answer = WriteIn extends true ? string : AnswerIn<State[VerdictKey & keyof State]>;
    return { [key]: review } as Record<Key, Review<Answer>>;
  };
}

/** The person gives only the unsure items, and the review's answer is the whole that they make. */
function itemsAnswerSchema(verdict: Verdict): z.ZodType<string | null> {
  return z.union([z.string(), z.looseObject({}), z.null()]).transform((given, context) => {
    try {
      // The verdict holds a zod schema as JSON Schema, which has no place for a pattern's flags.
      return given === null ? null : completeReview(verdict, given, "ims")!;
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  });
}

function answerSchema({ verdict, choices, writeIn }: Omit<ReviewRequest, "reviewId">) {
  if (kindOf(verdict).completeReview) return itemsAnswerSchema(verdict);
  const orDecline = "or null to decline.";
  if (writeIn) {
    const fix = `Answer with some text, ${orDecline}`;
    return z.string(fix).regex(/\S/, fix).nullable();
  }
  if (choices.length === 0)
    return z.null("There are no choices. Decline with null, or set writeIn.");
  return z.literal(choices, `Answer ${choices.map(quote).join(", ")} ${orDecline}`).nullable();
}
