import type { Verdict } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import { explain } from "@credalgraph/core/internal";
import type { ActionRequest, HITLRequest } from "langchain";
import { z } from "zod";
import { actionOf, type CallRuling, notRun } from "../guard/ruling.ts";
import { askPerson } from "../review/ask-person.ts";

/** The value of the interrupt: `humanInTheLoopMiddleware`'s, with a verdict on each action. */
export interface ToolReviewRequest extends HITLRequest {
  reviewId: string;
  actionRequests: (ActionRequest & { verdict: Verdict })[];
}

const DecisionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("approve") }),
  z.object({
    type: z.literal("edit"),
    editedAction: z.object({ name: z.string().min(1), args: z.record(z.string(), z.unknown()) }),
  }),
  z.object({ type: z.literal("reject"), message: z.string().optional() }),
]);

/** One interrupt for all of a turn's doubtful calls, so that one yes cannot approve two. */
export function askForApproval(doubted: CallRuling[]): CallRuling[] {
  const request: Omit<ToolReviewRequest, "reviewId"> = {
    actionRequests: doubted.map((ruling) => {
      const [{ name, args }, verdict] = [actionOf(ruling), ruling.verdict!];
      const description = `${explain(verdict)}\n\nTool: ${name}\nArgs: ${printable(JSON.stringify(args))}`;
      return { name, args, description, verdict };
    }),
    reviewConfigs: doubted.map(({ call }) => ({
      actionName: call.name,
      allowedDecisions: ["approve", "edit", "reject"],
    })),
  };
  const oneEach = `Give one decision for each action request, in order: ${doubted.length} in all.`;
  const { decisions } = askPerson(request, (reviewId) =>
    z.object({
      // Optional, because clients written for humanInTheLoopMiddleware do not send it.
      reviewId: reviewId.optional(),
      decisions: z.array(DecisionSchema, oneEach).length(doubted.length, oneEach),
    }),
  );
  return doubted.map((ruling, i) => decided({ ...ruling, by: "person" }, decisions[i]!));
}

function decided(ruling: CallRuling, decision: z.infer<typeof DecisionSchema>): CallRuling {
  if (decision.type === "approve") return { ...ruling, outcome: "run" };
  if (decision.type === "edit") {
    const { parsedArgs, call, ...rest } = ruling;
    return { ...rest, outcome: "run", call: { ...call, ...decision.editedAction } };
  }
  const message = decision.message || notRun(ruling.call, "a person rejected it");
  return { ...ruling, outcome: "refuse", message };
}
