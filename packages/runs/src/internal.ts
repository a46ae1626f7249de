// Shared with the other workspace packages. Nothing here is promised to users.

export { changedSettings } from "./batch/changes.ts";
export { PRIVATE_FILE } from "./files/append.ts";
export { fileError, onFile } from "./files/file-error.ts";
export { Journal, type JournalFormat } from "./files/journal.ts";
export { readJson } from "./files/json.ts";
export { readLines } from "./files/lines.ts";
export { readText, type TextFile } from "./files/text.ts";
export { answerCell, exactCell, textCell } from "./labelling/cells.ts";
export { joinLabels } from "./labelling/label-join.ts";
export { questionText } from "./labelling/question-text.ts";
export { DRAW_ORDER, type LabelRecord, readLabels } from "./labelling/read-labels.ts";
export { LabelMatches } from "./labels.ts";
export { type CandidateList, labelsOf } from "./questions/candidate-list.ts";
export { structureIn } from "./questions/cell-text.ts";
export { cellAt, type FileRecord } from "./questions/columns.ts";
export { NOTATIONS } from "./questions/notation.ts";
export { QUESTION_FILE_OPTIONS } from "./questions/options.ts";
export { openQuestionFile } from "./questions/question-file.ts";
export { questionsIn } from "./questions/read-questions.ts";
export { filterGates, gateName, type PanelChoice } from "./rows/gates.ts";
export * from "./rows/groups.ts";
export { parseRows, type Rows } from "./rows/read-run.ts";
export { costsFor, replayRow } from "./rows/replay.ts";
export { storedRow, wasStoppedEarly } from "./rows/run-row.ts";
export { Budget } from "./spending/budget.ts";
export { chargeFor, estimateUsage, lacksPrice, missingPrice } from "./spending/prices.ts";
