export { type Calibration, calibrate } from "./calibrate/calibrate.ts";
export type { AnswerResult } from "./calibrate/certify/answer-results.ts";
export type { Shortfall } from "./calibrate/certify/shortfall.ts";
export type { CalibrateOptions } from "./calibrate/options.ts";
export { evaluate } from "./evaluate/evaluate.ts";
export type { Evaluation, MemberScore } from "./evaluate/evaluation.ts";
export type { SystemScore } from "./evaluate/systems.ts";
export { auroc, concordance } from "./metrics/concordance.ts";
export { htmlReport } from "./report/report.ts";
