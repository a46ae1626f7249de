export { costPerMethod } from "./metrics/cost.ts";
export { type Decomposition, decompose } from "./metrics/decompose.ts";
export { averageRank, meanAndDeviation, type Spread } from "./metrics/spread.ts";
export type { StudyOptions, StudyProgress } from "./options.ts";
export type { Finding, StudyName, StudyPlan, StudyResult } from "./result.ts";
export { runStudy } from "./run-study.ts";
