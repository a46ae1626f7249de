import { resolve } from "node:path";
import { CredalGraphError } from "@credalgraph/core";
import { defined, invalidFile, printable } from "@credalgraph/core/helpers";
import { money } from "@credalgraph/eval/internal";
import { type Progress, startProgress } from "@credalgraph/local";
import { runStudy, type StudyOptions, type StudyResult } from "@credalgraph/studies";
import { isFinding, planStudy, studyReport } from "@credalgraph/studies/internal";
import { EXIT, reportError } from "../../exit.ts";
import { resumable } from "../../interruption.ts";
import { htmlFile } from "../../result-file.ts";
import { loadPanelOptions } from "../../settings/panel.ts";
import { json, note, print } from "../../terminal/output.ts";
import type { StudyFlags } from "./command.ts";
import { describeDryRun, describePlan, describeResult } from "./describe.ts";

export async function run(study: StudyOptions["study"], questions: string[], flags: StudyFlags) {
  const { member, candidate, instructions, config, seed, score, column, ...others } = flags;
  const { html, json: isJson, dryRun, ...rest } = others;
  const members = await loadPanelOptions({ member, candidate, instructions, config });
  const panel = { ...members, ...defined({ seed }) };
  const options = { ...rest, study, panel, questions, scores: score, columns: column };
  if (html !== undefined && resolve(html) === resolve(flags.out)) {
    throw invalidFile("--html and --out name the same file. Change one.");
  }
  const save = html !== undefined && (await htmlFile(html));
  if (dryRun) {
    const plan = await planStudy(options);
    return print(isJson ? json(plan) : describeDryRun(plan));
  }

  const result = await studyWithProgress(options);
  const isComplete = result?.gaps.every(isFinding);
  if (!isComplete) process.exitCode = EXIT.unavailable;
  if (result) await print(isJson ? json(result) : describeResult(result));
  if (result && save) await save(await studyReport(result));
  if (!isComplete) note("Repeat the command to ask for what is missing.");
}

/** Null if the study stopped at its limit on cost, or at a member that keeps failing. */
async function studyWithProgress(options: StudyOptions): Promise<StudyResult | null> {
  let progress: Progress | undefined;
  const onPlan: StudyOptions["onPlan"] = (plan) => {
    note(`${describePlan(plan)} Replies are kept in ${printable(options.out!)}.`);
    progress = startProgress(plan.estimate.calls, "requests");
  };
  const onProgress: StudyOptions["onProgress"] = ({ requests, failed, usage }) => {
    const cost = usage.cost !== null && `cost ${money(usage.cost)}`;
    progress?.update(requests, [cost, failed && `${failed} failed`].filter(Boolean).join(" · "));
  };
  try {
    return await resumable((signal) =>
      runStudy({ ...options, signal, onPlan, onProgress }).finally(() => progress?.stop()),
    );
  } catch (error) {
    if (!CredalGraphError.isInstance(error) || error.code !== "study-stopped") throw error;
    reportError(error);
    return null;
  }
}
