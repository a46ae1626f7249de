// A reply passes through: thinking (dropped) → syntax/ (JSON, tables and lists become values)
// → claims/ (values become numbers about options, quotes of the question are ruled out, and one
// statement is chosen) → a method's checks.
export type { Reading } from "@credalgraph/core/text";
export { readAnswers } from "./answers.ts";
export { readStated } from "./claims/stated.ts";
export { readGroups } from "./groups.ts";
export { readLabel } from "./label.ts";
export { copiedFrom, type Material, QUOTED } from "./material.ts";
export { labelOf, type Option } from "./options.ts";
export { readRationale } from "./rationale.ts";
export { withoutThinking } from "./thinking.ts";
