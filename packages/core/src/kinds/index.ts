// The kinds of question, for the workspace packages. Not promised to users.

export { onPassing } from "../question/rubric.ts";
export type { Grounding, JsonSchema, Passage, Responses } from "../question/spec.ts";
export { mayLackProposal } from "../question/spec.ts";
export { claimsIn } from "./claims/passage.ts";
export * from "./framing.ts";
export * from "./kind.ts";
export * from "./table.ts";
