import type { ListPrice, PanelInput, PanelOptions, RecordSchema, Scale } from "@credalgraph/agents";
import { callback } from "@credalgraph/agents/options";
import type { Status, Usage } from "@credalgraph/core";
import { z } from "zod";
import type { Field } from "../questions/columns.ts";
import type { Notation } from "../questions/notation.ts";
import { QUESTION_FILE_OPTIONS, type QuestionFileOptions } from "../questions/options.ts";
import type { Question } from "../questions/question.ts";

export type BatchOptions = QuestionFileOptions & z.input<z.ZodObject<typeof BATCH_OPTIONS>>;

export interface BatchPlan {
  questions: number;
  /** How many of them have a right answer, and how many have no candidates. */
  labelled: number;
  openEnded: number;
  /** Those that the run lacks, or holds with a failed member. */
  toAsk: number;
  /** Without retries or thinking. Its cost is null without prices. */
  estimate: Usage;
  /** Faulty rows that `skipFaulty` leaves out. They are in none of the other counts. */
  skipped: number;
  /** The columns that each field is read from, and those that none is. */
  columns: Partial<Record<Field, string[]>>;
  ignoredColumns: string[];
  answersAs: Notation;
  /** The first three, as they were understood. */
  firstQuestions: Question[];
  /** For each member that was given no price, the one that the catalogue has. */
  listPrices: ({ member: string } & ListPrice)[];
  /** The same if every member were asked every question. It differs only under a cascade. */
  atMost: Usage;
  /** Agents and chains, whose calls cannot be foreseen. Each run of one is counted as one call. */
  unforeseen: string[];
}

export interface BatchSummary {
  /** The file's rows that the run holds, by status, whenever they were asked. */
  statuses: Record<Status, number>;
  /** Rows asked this time. */
  asked: number;
  /** Rows that `maxCost` or an outage left unasked, or left with their failed members. */
  unasked: number;
  /** Present if the batch stopped because the quorum was out of reach: the members that were down. */
  outage?: { member: string; code: string; message: string }[];
  /** For each member and error code, the rows that it failed on, and its first message. */
  failures: { member: string; code: string; message: string; rows: number }[];
  /** What was spent this time. Its cost includes the estimate for any `unreportedCalls`. */
  usage: Usage;
}

const path = z.string("give a path").min(1, "give a path");

export const BATCH_OPTIONS = {
  /** What you would pass to `createPanel`. */
  panel: z.custom<PanelOptions>(
    (panel) => !(panel instanceof Object && "invoke" in panel),
    "give the options, not the created panel",
  ),
  /** The path of a CSV, TSV, JSON, JSON Lines or Excel file. */
  questions: path,
  /** The path of the run to write or resume. */
  out: path,
  /** Makes each question a record to fill in, as `extract` does. */
  schema: z.custom<RecordSchema>().optional(),
  matchBy: z.custom<PanelInput["matchBy"]>().optional(),
  unchecked: z.custom<PanelInput["unchecked"]>().optional(),
  ...QUESTION_FILE_OPTIONS,
  /** As in `panel.score`, for each question that has none of its own. */
  scale: z.custom<Scale>().optional(),
  passAt: z.number().optional(),
  /** Questions in flight at once. The default is 4. */
  concurrency: z.int().min(1).optional(),
  /** No row is started that would likely take this call's spending past it. It needs prices. */
  maxCost: z.number().positive().or(z.literal(Number.POSITIVE_INFINITY)).optional(),
  /** Aborting rejects, once every report received is on disk. */
  signal: z.custom<AbortSignal>().optional(),
  /** Called when all is checked, before any model is. */
  onPlan: callback<(plan: BatchPlan) => void>(),
  /** Called after each row that was asked. */
  onProgress: callback<(soFar: Readonly<BatchSummary>) => void>(),
};
