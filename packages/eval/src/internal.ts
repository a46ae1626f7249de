// Shared with the other workspace packages. Nothing here is promised to users.

export { looksAround } from "./calibrate/looks.ts";
export { type Labelling, rowsToLabel } from "./calibrate/to-label.ts";
export { missedLimits } from "./evaluate/limits.ts";
export { weightOf } from "./evaluate/spending.ts";
export { counted, decimal, money, NONE, percent, shorten, whole } from "./format.ts";
export { costTable } from "./report/cascade.ts";
export { groupSentences } from "./report/groups.ts";
export type { Figure, Table } from "./report/page.ts";
export { renderPage, SERIES } from "./report/page.ts";
export { promiseOf } from "./report/sentences.ts";
export { summaryOf } from "./report/summary.ts";
export { inGroups } from "./risks/groups.ts";
export { answerName } from "./risks/risk.ts";
