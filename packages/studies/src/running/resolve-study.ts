import { type SameAnswer, sameAnswer } from "@credalgraph/agents";
import { type Member, resolveMember } from "@credalgraph/agents/internal";
import { checkLimit, invalidOptions, LIMITS, parse } from "@credalgraph/core/helpers";
import { lacksPrice, missingPrice } from "@credalgraph/runs/internal";
import { z } from "zod";
import { readDatasets } from "../data/read-dataset.ts";
import { STUDY_OPTIONS, type StudyOptions } from "../options.ts";

export type ResolvedStudy = Awaited<ReturnType<typeof resolveStudy>>;

/** A study's options, checked and complete, with its members made and its files read. */
export async function resolveStudy(given: StudyOptions) {
  const options = parse(z.strictObject(STUDY_OPTIONS), given, "invalid-options", "Study options");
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
