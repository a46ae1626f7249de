// Shared with the other workspace packages. Nothing here is promised to users.

export { isFinding } from "./asking/unscored.ts";
export { planStudy } from "./perform-study.ts";
export { studyReport } from "./results/report.ts";
export { costTable, findingTable, gapSentences } from "./results/tables.ts";
