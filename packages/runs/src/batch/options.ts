import type { ListPrice, PanelInput, PanelOptions, RecordSchema, Scale } from "@credalgraph/agents";
import { callback } from "@credalgraph/agents/options";
import type { Status, Usage } from "@credalgraph/core";
import { z } from "zod";
import type { Field } from "../questions/columns.ts";
import type { Notation } from "../questions/notation.ts";
import { type QuestionFileOptions, QuestionFileOptionsSchema } from "../questions/options.ts";
import type { Question } from "../questions/question.ts";

export interface BatchOptions extends QuestionFileOptions {
  /** What you would pass to `createPanel`. */
  panel: PanelOptions;
  /** The path of a CSV, TSV, JSON, JSON Lines or Excel file. */
  questions: string;
  /** The path of the run to write or resume. */
  out: string;
  /** As in `panel.score`, for each question that has none of its own. */
  scale?: Scale | undefined;
  passAt?: number | undefined;
  /** Makes each question a record to fill in, as `extract` does. */
  schema?: RecordSchema | undefined;
  matchBy?: PanelInput["matchBy"];
  unchecked?: PanelInput["unchecked"];
  /** Questions in flight at once. The default is 4. */
  concurrency?: number | undefined;
  /** No row is started that would likely take this call's spending past it. It needs prices. */
  maxCost?: number | undefined;
  /** Aborting rejects, once every report received is on disk. */
  signal?: AbortSignal | undefined;
  /** Called when all is checked, before any model is. */
  onPlan?: ((plan: BatchPlan) => void) | undefined;
  /** Called after each row that was asked. */
  onProgress?: ((soFar: Readonly<BatchSummary>) => void) | undefined;
}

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

export const BatchOptionsSchema = z.strictObject({
  panel: z.custom(
    (panel) => !(panel instanceof Object && "invoke" in panel),
    "give the options, not the created panel",
  ),
  questions: path,
  out: path,
  schema: z.unknown().optional(),
  matchBy: z.unknown().optional(),
  unchecked: z.unknown().optional(),
  ...QuestionFileOptionsSchema.shape,
  scale: z.unknown().optional(),
  passAt: z.number().optional(),
  concurrency: z.int().min(1).optional(),
  maxCost: z.number().positive().or(z.literal(Number.POSITIVE_INFINITY)).optional(),
  signal: z.unknown().optional(),
  onPlan: callback(),
  onProgress: callback(),
});
