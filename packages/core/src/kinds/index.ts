// The kinds of question, for the workspace packages. Not promised to users.

export { onPassing } from "../question/rubric.ts";
export { type JsonSchema, mayLackProposal, type Responses } from "../question/spec.ts";
export type { CellName, CellReader, KindInput, Offered, Scale } from "./kind.ts";
export { cellText } from "./kind.ts";
export type { KindName } from "./table.ts";
export {
  asksForProposals,
  CELL_NAMES,
  CELLS,
  checkOneKind,
  INPUT_NAMES,
  itemsOf,
  itemVerdicts,
  KINDS,
  kindAskedBy,
  kindOf,
  otherUnit,
  verdictOf,
} from "./table.ts";
