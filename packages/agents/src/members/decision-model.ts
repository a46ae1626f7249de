import type { BaseDecisionModel } from "@langchain/core/decisions";
import type { MemberCall } from "../calls/member-call.ts";
import { describeClient } from "../providers/describe.ts";
import type { MemberKind } from "./member.ts";
import { byCandidate, type ReportRequest } from "./report-request.ts";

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
      report: (call, request) => askDecisionModel(model, call, request),
    };
  },
};

// By shape, since the application may hold another copy of the class.
function isDecisionModel(model: unknown): boolean {
  if (typeof model !== "object" || model === null) return false;
  return "_classify" in model || ("bound" in model && isDecisionModel(model.bound));
}

function askDecisionModel(model: BaseDecisionModel, call: MemberCall, request: ReportRequest) {
  const { ballot, slots } = request;
  const answer = {
    type: "choice",
    instructions: ballot.instructions || "Which is the right answer?",
    criteria: Object.fromEntries(slots.map(({ text, description }) => [text, description || text])),
  } as const;
  return call.attempt(async (config) => {
    const reply = await model.invoke({ state: ballot.question, questions: { answer } }, config);
    call.addUsage(reply.usage_metadata, reply.model);
    return byCandidate(reply.answers.answer.probabilities, request);
  });
}
