// The parts of `monitor`, for a server that keeps their state in its database.
export { measureReports } from "../report-features.ts";
export { type Judged, trialsOf } from "../risks/groups.ts";
export { countOverall, countTrial } from "../risks/tally.ts";
export { canBeChecked, outcomeOf } from "../risks/truth.ts";
export type { Finding } from "./alarm.ts";
export { firstError } from "./error.ts";
export { type Observation, type ReportWatch, startReportWatch, watchReports } from "./reports.ts";
