// What reading and measuring runs needs of this package. It loads neither LangChain nor zod.

export { Comparer } from "./ballot/comparer.ts";
export {
  COMPARE_CANDIDATES,
  NONE_OF_THESE,
  noneOfTheseBeside,
  VERIFY_CANDIDATES,
} from "./ballot/names.ts";
export { rubricOf } from "./ballot/rubric.ts";
export { reportOnSamples, tally } from "./ballot/tally.ts";
export { withController } from "./calls/abort.ts";

export { outageOf } from "./panel/outage.ts";
export { fingerprint, identityOf } from "./panel/settings.ts";
export { completeRecord } from "./records/complete.ts";
export { labelOf, labelsAsText, readLabels } from "./records/labels.ts";
export { finalAnswer } from "./replies/final-answer.ts";
export { sameAnswer } from "./replies/same-answer.ts";
export { warn } from "./warn.ts";
