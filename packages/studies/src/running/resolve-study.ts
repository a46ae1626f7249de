import { type SameAnswer, sameAnswer } from "@credalgraph/agents";
import type { Member, RetryPolicy } from "@credalgraph/agents/internal";
import {
  checkFitsPrompt,
  checkQuestion,
  choicesOf,
  resolveMember,
} from "@credalgraph/agents/internal";
import { callback, PanelOptionsSchema } from "@credalgraph/agents/options";
import { checkLimit, invalidOptions, LIMITS, parse } from "@credalgraph/core/helpers";

import { lacksPrice, missingPrice, QuestionFileOptionsSchema } from "@credalgraph/runs/internal";
import { z } from "zod";
import type { Subject } from "../asking/request.ts";
import { type Dataset, type Reading, readDataset } from "../data/read-dataset.ts";
import type { Settings, StudyOptions } from "../options.ts";
import { STUDY_NAMES } from "../result.ts";

/** A study's options, checked, with its members made and its files read. */
export interface ResolvedStudy {
  settings: Settings;
  datasets: Dataset[];
  /** Each model under study, by its id. */
  models: Map<string, Member>;
  panel: Member[];
  instructions: string;
  shuffle: boolean;
  sameAnswer: (a: string, b: string) => boolean;
  retry: RetryPolicy;
  concurrency: number;
}

/** The answers under five clarifications are grouped in one prompt. */
const MOST_SAMPLES = 20;
const MOST_EXAMPLES = 10_000;

const count = z.int().min(1);

const StudyOptionsSchema = z.strictObject({
  study: z.enum(STUDY_NAMES),
  panel: PanelOptionsSchema,
  questions: z.array(z.string().min(1)).default([]),
  ...QuestionFileOptionsSchema.shape,
  out: z.string().min(1).optional(),
  scores: z.array(z.string()).min(1).optional(),
  size: count.default(200),
  repeats: count.max(100).default(5),
  samples: count.min(2).max(MOST_SAMPLES).default(5),
  sets: count.max(1000).default(5),
  noise: z.array(z.number().min(0).max(1)).min(1).optional(),
  examples: z.array(z.int().min(0).max(MOST_EXAMPLES)).min(1).optional(),
  concurrency: count.default(8),
  maxCost: z.number().positive().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onPlan: callback(),
  onProgress: callback(),
});

export async function resolveStudy(given: StudyOptions): Promise<ResolvedStudy> {
  const options = parse(StudyOptionsSchema, given, "invalid-options", "Study options");
  const { study, scores, size, repeats, samples, sets, noise, examples, concurrency } = options;
  const { instructions, shuffle, seed, timeoutMs, maxAttempts } = options.panel;
  const groups = Object.entries(given.panel.members).map(([id, model]) => {
    return [id, resolveMember(id, model)] as const;
  });
  const panel = groups.flatMap(([, members]) => members);
  checkPanel(panel, options.maxCost);
  return {
    settings: { study, scores, size, repeats, samples, sets, noise, examples, seed },
    datasets: await readDatasets(options.questions, {
      ...given,
      candidates: options.panel.candidates,
      check,
    }),
    models: new Map(groups.map(([id, [first]]) => [id, first!])),
    panel,
    instructions,
    shuffle,
    sameAnswer: synchronous(options.panel.sameAnswer ?? sameAnswer),
    retry: { timeoutMs, maxAttempts },
    concurrency,
  };
}

/** A promise would pass for true, and merge every answer into the first. */
function synchronous(same: SameAnswer): ResolvedStudy["sameAnswer"] {
  return (a, b) => {
    const isSame = same(a, b);
    if (typeof isSame === "boolean") return isSame;
    throw invalidOptions("In a study, sameAnswer must return true or false, not a promise.");
  };
}

function checkPanel(panel: readonly Member[], maxCost: number | undefined): void {
  if (panel.length === 0) throw invalidOptions("Give the study a member.");
  if (panel.some(({ sampling }) => sampling)) {
    throw invalidOptions("A study draws its own samples. Give each model without solver().");
  }
  checkLimit(panel.length, LIMITS.members, "members");
  if (maxCost !== undefined && panel.some(lacksPrice)) throw missingPrice(panel);
}

async function readDatasets(paths: readonly string[], reading: Reading) {
  const datasets: Dataset[] = [];
  for (const path of new Set(paths)) datasets.push(await readDataset(path, reading));
  // Files of one name in different folders go by their paths.
  return datasets.map((dataset) => {
    const isShared = datasets.some((other) => other !== dataset && other.name === dataset.name);
    return isShared ? { ...dataset, name: dataset.path } : dataset;
  });
}

/** With none-of-these, as Pos needs it. */
function check({ question, candidates }: Subject): void {
  checkQuestion(question);
  if (candidates) checkFitsPrompt(choicesOf(candidates, true));
}
