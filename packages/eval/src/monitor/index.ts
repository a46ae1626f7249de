// The parts of `monitor`, for a server that keeps their state in its database.
export { measureReports } from "../report-features.ts";
export type { Finding } from "./alarm.ts";
export { errorTest } from "./error.ts";
export { type Checked, checkAnswer } from "./promise.ts";
export { type Observation, type ReportWatch, startReportWatch, watchReports } from "./reports.ts";
