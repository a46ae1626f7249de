// Shared with the other workspace packages. Nothing here is promised to users.

export { fileError, located, systemCode } from "./files/file-error.ts";
export type { JournalFormat } from "./files/journal.ts";
export { Journal } from "./files/journal.ts";
export { isRecord, parseJson, readJson } from "./files/json.ts";
export { readLines } from "./files/lines.ts";
export { decodeText } from "./files/text.ts";
export { checkLabel, folded, matchLabel, rightCandidate } from "./labels.ts";
export type { CandidateList } from "./questions/candidate-list.ts";
export { labelsOf, labelText } from "./questions/candidate-list.ts";
export { invalidQuestions } from "./questions/columns.ts";
export { replayRow } from "./rows/replay.ts";
export type { Asked } from "./rows/run-row.ts";
export { storedRow, wasStoppedEarly } from "./rows/run-row.ts";
export { Budget } from "./spending/budget.ts";
export { estimateUsage, lacksPrice, missingPrice, tokensIn } from "./spending/prices.ts";
