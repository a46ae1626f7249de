// The parts of `monitor`, for a server that keeps their state in its database.
export { measureReports } from "../report-features.ts";
export type { Trial } from "../risks/risk.ts";
export { countOverall } from "../risks/tally.ts";
export { trialOf } from "../risks/truth.ts";
export type { Finding } from "./alarm.ts";
export { errorTest } from "./error.ts";
export { type Observation, type ReportWatch, startReportWatch, watchReports } from "./reports.ts";
