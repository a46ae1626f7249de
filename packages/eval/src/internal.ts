// Shared with the other workspace packages. Nothing here is promised to users.

export { looksAround } from "./calibrate/looks.ts";
export { type Labelling, rowsToLabel } from "./calibrate/to-label.ts";
export { missedLimits } from "./evaluate/limits.ts";
export { weightOf } from "./evaluate/spending.ts";
export { counted, decimal, money, NONE, percent, whole } from "./format.ts";
export { agreementTable, redundancy } from "./report/agreement.ts";
export { costTable, stopsTable } from "./report/cascade.ts";
export { fieldsTable, listsTable } from "./report/documents.ts";
export { groupSentences } from "./report/groups.ts";
export { headline } from "./report/headline.ts";
export { shorten } from "./report/interval-plot.ts";
export { keptTable } from "./report/kept.ts";
export { meanCostsTable } from "./report/mean-costs.ts";
export type { Figure, Table } from "./report/page.ts";
export { renderPage, SERIES } from "./report/page.ts";
export { aboutRows, promiseOf, spending } from "./report/sentences.ts";
export { differenceOf, limitsTable, systemsTable } from "./report/tables.ts";
export { inGroups } from "./risks/groups.ts";
export { answerName } from "./risks/risk.ts";
