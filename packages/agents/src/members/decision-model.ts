import { isObject } from "@credalgraph/core/helpers";
import type { BaseDecisionModel } from "@langchain/core/decisions";
import { describeClient } from "../providers/describe.ts";
import type { MemberKind } from "./member.ts";
import { byCandidate } from "./report-request.ts";

/** A LangChain decision model, which gives a probability for each label. */
export const decisionModelMember: MemberKind = {
  matches: isDecisionModel,
  create(_, options) {
    const model = options.model as BaseDecisionModel;
    return {
      ...describeClient(model),
      elicit: null,
      seesOrder: true,
      onlyDistributions: { subject: "a decision model", fix: "Replace it with a chat model" },
      report(call, request) {
        const { ballot, slots } = request;
        const criteria = slots.map(({ text, description }) => [text, description || text] as const);
        const answer = {
          type: "choice",
          instructions: ballot.instructions || "Which is the right answer?",
          criteria: Object.fromEntries(criteria),
        } as const;
        const input = { state: ballot.question, questions: { answer } };
        return call.attempt(async (config) => {
          const reply = await model.invoke(input, config);
          call.addUsage(reply.usage_metadata, reply.model);
          return byCandidate(reply.answers.answer.probabilities, request);
        });
      },
    };
  },
};

// By shape, since the application may hold another copy of the class.
function isDecisionModel(model: unknown): boolean {
  return isObject(model) && ("_classify" in model || isDecisionModel(model.bound));
}
