// The work is imported on demand, so that importing this file loads no LangChain.
import type { StudyOptions } from "./options.ts";
import type { StudyResult } from "./result.ts";

/**
 * Runs one of the paper's experiments on your models. All is checked before any model is called.
 * With `out`, calling it again, even after a kill, asks only for what is missing.
 *
 * @example
 * const { findings } = await runStudy({
 *   study: "correctness",
 *   panel: { members: { gpt: "openai:gpt-6-luna" } },
 *   questions: ["mmlu-pro.jsonl"],
 *   out: "study.jsonl",
 * });
 */
export async function runStudy(options: StudyOptions): Promise<StudyResult> {
  return (await import("./perform-study.ts")).performStudy(options);
}
