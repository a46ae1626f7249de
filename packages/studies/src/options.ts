import type { PanelOptions } from "@credalgraph/agents";
import { callback, PanelOptionsSchema } from "@credalgraph/agents/options";
import type { Usage } from "@credalgraph/core";
import type { QuestionFileOptions } from "@credalgraph/runs";
import { QUESTION_FILE_OPTIONS } from "@credalgraph/runs/internal";
import { z } from "zod";
import type { StudyPlan } from "./result.ts";
import { STUDY_NAMES } from "./result.ts";

/** The defaults are the paper's. */
export type StudyOptions = QuestionFileOptions & z.input<z.ZodObject<typeof STUDY_OPTIONS>>;

export interface StudyProgress {
  requests: number;
  failed: number;
  usage: Usage;
}

/** The answers under five clarifications are grouped in one prompt. */
const MOST_SAMPLES = 20;
const MOST_EXAMPLES = 10_000;

const count = z.int().min(1);

export const STUDY_OPTIONS = {
  study: z.enum(STUDY_NAMES),
  /** What you would pass to `createPanel`. Each member is studied in turn; the gate plays no part. */
  panel: PanelOptionsSchema as z.ZodType<z.output<typeof PanelOptionsSchema>, PanelOptions>,
  /** Paths of question files. `noise`, `examples` and `ensemble` can do without. */
  questions: z.array(z.string().min(1)).readonly().default([]),
  ...QUESTION_FILE_OPTIONS,
  /** The path of a journal of replies. No reply that it holds is asked for again, by any study. */
  out: z.string().min(1).optional(),
  /** The ids of the scores to compare, in place of the study's own. */
  scores: z.array(z.string()).min(1).readonly().optional(),
  /** Questions to sample from each file. The default is 200. */
  size: count.default(200),
  /** How often the whole study is repeated. The default is 5. */
  repeats: count.max(100).default(5),
  /** For each score that samples. The default is 5. */
  samples: count.min(2).max(MOST_SAMPLES).default(5),
  /** Independent sets of in-context examples. The default is 5. */
  sets: count.max(1000).default(5),
  /** Chances that a letter is lower-cased. */
  noise: z.array(z.number().min(0).max(1)).min(1).readonly().optional(),
  /** Numbers of in-context examples. */
  examples: z.array(z.int().min(0).max(MOST_EXAMPLES)).min(1).readonly().optional(),
  /** Requests in flight at once. The default is 8. */
  concurrency: count.default(8),
  /** No request is started that would likely take this call's spending past it. It needs prices. */
  maxCost: z.number().positive().optional(),
  /** Aborting rejects, with every reply so far in the journal. */
  signal: z.instanceof(AbortSignal).optional(),
  /** Called when all is checked, before any model is. */
  onPlan: callback<(plan: StudyPlan) => void>(),
  /** Called after each request. */
  onProgress: callback<(soFar: StudyProgress) => void>(),
};
