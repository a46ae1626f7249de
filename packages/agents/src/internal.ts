// Shared with the other workspace packages. Nothing here is promised to users.
export { topicOf } from "./ballot/ballot.ts";
export { choicesOf } from "./ballot/candidates.ts";
export { PanelInputSchema } from "./ballot/input.ts";
export { layOut } from "./ballot/layout.ts";
export { mergeAnswers } from "./ballot/merge-answers.ts";
export { materialOf, promptFor } from "./ballot/prompt.ts";
export { checkQuestion } from "./ballot/question.ts";
export { MemberCall, type RetryPolicy } from "./calls/member-call.ts";
export { digestOf } from "./digest.ts";
export type { Member } from "./members/member.ts";
export { inBallotOrder } from "./members/report-request.ts";
export { resolveMember } from "./members/resolve.ts";
export { METHODS } from "./methods/index.ts";
export { type Outage, outageOf } from "./panel/outage.ts";

export * from "./replies/index.ts";
export { indexOptions } from "./replies/options.ts";
export { parseReply } from "./replies/syntax/document.ts";
export { parseAmount } from "./replies/syntax/numbers.ts";
export { valuesAt } from "./replies/syntax/value.ts";
