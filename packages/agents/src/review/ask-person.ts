import { createHash } from "node:crypto";
import { InputError } from "@credalgraph/core/helpers";
import { type GraphValueError, getConfig, interrupt } from "@langchain/langgraph";
import { z } from "zod";

/**
 * Pauses the graph until a person replies. LangGraph hands a bare resume value to every interrupt
 * that is waiting, even one raised since the person looked, so each request carries a `reviewId`
 * that its reply can be held to.
 */
export function askPerson<Reply>(
  request: object,
  replySchema: (reviewId: z.ZodLiteral<string>) => z.ZodType<Reply>,
): Reply {
  // The namespace names this one run of this node, and is the same after a restart.
  const namespace = String(getConfig()?.configurable?.checkpoint_ns);
  const reviewId = createHash("sha256").update(namespace).digest("hex").slice(0, 16);
  const thisReview = z.literal(
    reviewId,
    "The reply is not for this review. Copy `reviewId` from the request that it answers.",
  );
  try {
    // A reply that a schema refuses leaves the thread resumable. One that we threw on would not.
    return interrupt({ reviewId, ...request }, { responseSchema: replySchema(thisReview) });
  } catch (error) {
    if ((error as GraphValueError).lc_error_code !== "MISSING_CHECKPOINTER") throw error;
    const fix = "Give compile() or createAgent() a `checkpointer`, and the run a `thread_id`.";
    throw new InputError("no-checkpointer", `The run cannot pause for a person. ${fix}`);
  }
}
