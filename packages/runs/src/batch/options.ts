import type { PanelOptions } from "@credalgraph/agents";
import { callback } from "@credalgraph/agents/options";

import type { Usage } from "@credalgraph/core";
import { z } from "zod";
import type { Columns } from "../questions/columns.ts";
import type { BatchSummary } from "./summary.ts";

export interface BatchOptions {
  /** What you would pass to `createPanel`. */
  panel: PanelOptions;
  /** The path of a CSV, TSV, JSON or JSON Lines file. */
  questions: string;
  /** The path of the run to write or resume. */
  out: string;
  columns?: Columns | undefined;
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
}

const path = z.string("give a path").min(1, "give a path");

export const BatchOptionsSchema = z.strictObject({
  panel: z.custom(
    (panel) => !(panel instanceof Object && "invoke" in panel),
    "give the options, not the created panel",
  ),
  questions: path,
  out: path,
  columns: z.unknown().optional(),
  concurrency: z.int().min(1).optional(),
  maxCost: z.number().positive().or(z.literal(Number.POSITIVE_INFINITY)).optional(),
  signal: z.unknown().optional(),
  onPlan: callback(),
  onProgress: callback(),
});
