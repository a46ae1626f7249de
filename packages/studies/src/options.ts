import type { PanelOptions } from "@credalgraph/agents";
import type { Usage } from "@credalgraph/core";
import type { QuestionFileOptions } from "@credalgraph/runs";
import type { StudyName, StudyPlan } from "./result.ts";

/** The defaults are the paper's. */
export interface StudyOptions extends QuestionFileOptions {
  study: StudyName;
  /** What you would pass to `createPanel`. Each member is studied in turn; the gate plays no part. */
  panel: PanelOptions;
  /** Paths of question files. `noise`, `examples` and `ensemble` can do without. */
  questions?: readonly string[] | undefined;
  /** The path of a journal of replies. No reply that it holds is asked for again, by any study. */
  out?: string | undefined;
  /** The ids of the scores to compare, in place of the study's own. */
  scores?: readonly string[] | undefined;
  /** Questions to sample from each file. The default is 200. */
  size?: number | undefined;
  /** How often the whole study is repeated. The default is 5. */
  repeats?: number | undefined;
  /** For each score that samples. The default is 5. */
  samples?: number | undefined;
  /** Independent sets of in-context examples. The default is 5. */
  sets?: number | undefined;
  /** Chances that a letter is lower-cased. */
  noise?: readonly number[] | undefined;
  /** Numbers of in-context examples. */
  examples?: readonly number[] | undefined;
  /** Requests in flight at once. The default is 8. */
  concurrency?: number | undefined;
  /** No request is started that would likely take this call's spending past it. It needs prices. */
  maxCost?: number | undefined;
  /** Aborting rejects, with every reply so far in the journal. */
  signal?: AbortSignal | undefined;
  /** Called when all is checked, before any model is. */
  onPlan?: ((plan: StudyPlan) => void) | undefined;
  /** Called after each request. */
  onProgress?: ((soFar: StudyProgress) => void) | undefined;
}

export interface StudyProgress {
  requests: number;
  failed: number;
  usage: Usage;
}
