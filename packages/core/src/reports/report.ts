import type { Usage } from "./usage.ts";

/** One value of a record's field, as its candidate is spelled. */
export interface StatedValue {
  answer: string;
  probability: number;
}

/** What a member stated, in the order of the candidates. */
export interface Statement {
  probabilities?: number[] | undefined;
  lower?: number[] | undefined;
  upper?: number[] | undefined;
  possibility?: number[] | undefined;
  /** On a record, in place of those: by field, the values that it gave any probability. */
  fields?: Record<string, StatedValue[]> | undefined;
  rationale?: string | undefined;
  /** Of a solver, in the order drawn: each run's candidate, or its own words, or null for no answer. */
  samples?: (string | null)[] | undefined;
  /** The places in `samples` of the runs that failed, and so might have said anything. */
  failedSamples?: number[] | undefined;
  /** Why the last of its runs that failed gave no answer. */
  sampleError?: { code: string; message: string } | undefined;
  /** Under a shortlist: the candidates that it saw. It gives the others 0, and none of those is accepted. */
  shown?: string[] | undefined;
  /** The question is one of the member's own examples, so the report is no evidence of its skill. */
  isExample?: true | undefined;
  /** Of a score with `passAt`: what it stated of each level. */
  byLevel?: Statement | undefined;
  /** Of a comparison: what it stated with response a shown first, and with b shown first. */
  byOrder?: Statement[] | undefined;
}

interface Effort {
  id: string;
  attempts?: number | undefined;
  latencyMs?: number | undefined;
  usage?: Usage | undefined;
  /** The model that the provider says gave the last reply, which may be a fallback. */
  servedModel?: string | undefined;
  /** Every model that gave a reply, where there was more than one. */
  servedModels?: string[] | undefined;
}

export interface UsableReport extends Effort, Statement {
  status: "ok";
}

export interface FailedReport extends Effort {
  status: "failed";
  error: { code: string; message: string };
  /** The member failed, not the question: it was down, out of credit or set up wrongly. */
  outage?: true | undefined;
}

export interface SkippedReport extends Effort {
  status: "skipped";
  reason?: "cancelled" | "not-yet-heard" | "not-needed" | undefined;
}

export type Report = UsableReport | FailedReport | SkippedReport;

export function isUsable(report: Report): report is UsableReport {
  return report.status === "ok";
}

export function metOutage(report: Report): report is FailedReport {
  return report.status === "failed" && report.outage === true;
}

export function isUnheard(report: Report): boolean {
  return report.status === "skipped" && report.reason === "not-yet-heard";
}

export function wasNeeded(report: Report): boolean {
  return report.status !== "skipped" || report.reason !== "not-needed";
}

type Served = Pick<Report, "servedModel" | "servedModels">;

export function modelsServing({ servedModel, servedModels }: Served): string[] {
  return servedModels ?? (servedModel ? [servedModel] : []);
}

/** What a report says of the models that served these calls, which are in order. */
export function servedBy(calls: readonly Served[]): Served {
  const servedModel = calls.findLast((call) => call.servedModel)?.servedModel;
  const servedModels = [...new Set(calls.flatMap(modelsServing))].sort();
  return { ...(servedModel && { servedModel }), ...(servedModels.length > 1 && { servedModels }) };
}
