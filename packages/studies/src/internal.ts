// Shared with the other workspace packages. Nothing here is promised to users.

export { isFinding } from "./asking/unscored.ts";
export { studyReport } from "./results/report.ts";
export { costTable, findingTable, gapSentences } from "./results/tables.ts";
export { planStudy } from "./run-study.ts";
