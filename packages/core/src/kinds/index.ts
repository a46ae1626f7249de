// The kinds of question, for the workspace packages. Not promised to users.

export { onPassing } from "../question/rubric.ts";
export {
  type Grounding,
  type JsonSchema,
  mayLackProposal,
  type Passage,
  type Responses,
} from "../question/spec.ts";
export { claimsIn } from "./claims/passage.ts";
export { descriptionsIn, frameKind, frameQuestion } from "./framing.ts";
export type { CellName, CellReader, Filter, KindInput, Offered, Scale, Tally } from "./kind.ts";
export { cellText } from "./kind.ts";
export type { KindName } from "./table.ts";
export {
  asksForProposals,
  CELL_NAMES,
  CELLS,
  checkOneKind,
  filterOf,
  INPUT_NAMES,
  itemsOf,
  itemVerdicts,
  KINDS,
  kindAskedBy,
  kindNameOf,
  kindOf,
  otherUnit,
  verdictOf,
  withQuestion,
} from "./table.ts";
