import { type SameAnswer, sameAnswer } from "@credalgraph/agents";
import { type Member, resolveMember } from "@credalgraph/agents/internal";
import { callback, PanelOptionsSchema } from "@credalgraph/agents/options";
import { checkLimit, invalidOptions, LIMITS, parse } from "@credalgraph/core/helpers";
import { lacksPrice, missingPrice, QuestionFileOptionsSchema } from "@credalgraph/runs/internal";
import { z } from "zod";
import { readDatasets } from "../data/read-dataset.ts";
import type { StudyOptions } from "../options.ts";
import { STUDY_NAMES } from "../result.ts";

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
  onProgress: callback<StudyOptions["onProgress"]>(),
});

export type ResolvedStudy = Awaited<ReturnType<typeof resolveStudy>>;

/** A study's options, checked and complete, with its members made and its files read. */
export async function resolveStudy(given: StudyOptions) {
  const options = parse(StudyOptionsSchema, given, "invalid-options", "Study options");
  const { candidates, instructions, shuffle, seed, timeoutMs, maxAttempts } = options.panel;
  const groups = Object.entries(given.panel.members).map(([id, model]) => {
    return [id, resolveMember(id, model)] as const;
  });
  // A model with `samples` is several members here, and one of the `models`.
  const panel = groups.flatMap(([, members]) => members);
  checkPanel(panel, options.maxCost);
  return {
    ...options,
    name: options.study,
    datasets: await readDatasets(options.questions, given, candidates),
    models: new Map(groups.map(([id, [first]]) => [id, first!])),
    panel,
    instructions,
    shuffle,
    seed,
    sameAnswer: synchronous(options.panel.sameAnswer ?? sameAnswer),
    retry: { timeoutMs, maxAttempts },
  };
}

/** A promise would pass for true, and merge every answer into the first. */
function synchronous(same: SameAnswer) {
  return (a: string, b: string) => {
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
