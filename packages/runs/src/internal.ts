// Shared with the other workspace packages. Nothing here is promised to users.

export { changedSettings } from "./batch/changes.ts";
export { fileError, located, systemCode } from "./files/file-error.ts";
export type { JournalFormat } from "./files/journal.ts";
export { Journal } from "./files/journal.ts";
export { isRecord, parseJson, readJson } from "./files/json.ts";
export { readLines } from "./files/lines.ts";
export { decodeText } from "./files/text.ts";
export { answerCell, exactCell, textCell } from "./labelling/cells.ts";
export { LabelJoin } from "./labelling/label-join.ts";
export { type LabelRecord, readLabels } from "./labelling/read-labels.ts";
export {
  candidateMeeting,
  checkLabel,
  folded,
  LabelMatches,
  matchLabel,
  meetsLabel,
  rightCandidate,
} from "./labels.ts";
export { asCandidate } from "./levels.ts";
export type { CandidateList } from "./questions/candidate-list.ts";
export { labelsOf } from "./questions/candidate-list.ts";
export { isBlank, structureIn } from "./questions/cell-text.ts";
export { cellAt, type FileRecord, invalidQuestions } from "./questions/columns.ts";
export { NOTATIONS } from "./questions/notation.ts";
export { QuestionFileOptionsSchema } from "./questions/options.ts";
export { openQuestionFile, questionsIn } from "./questions/read-questions.ts";
export { labelledFields, recordLabel } from "./records.ts";
export { costsFor, replayRow } from "./rows/replay.ts";
export type { Asked } from "./rows/run-row.ts";
export { storedRow, wasStoppedEarly } from "./rows/run-row.ts";
export { Budget } from "./spending/budget.ts";
export { chargeFor, estimateUsage, lacksPrice, missingPrice, tokensIn } from "./spending/prices.ts";
