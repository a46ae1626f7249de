import type { Panel, PanelInput, PanelOptions } from "@credalgraph/agents";
import { NONE_OF_THESE, sameAnswer } from "@credalgraph/agents/offline";
import type { Verdict } from "@credalgraph/core";
import { parse } from "@credalgraph/core/internal";
import { labelsOf } from "../questions/candidate-list.ts";
import type { Question } from "../questions/question.ts";
import { readQuestions } from "../questions/read-questions.ts";
import { isOpenEnded, type StoredRow, storedRow } from "../rows/run-row.ts";
import type { BatchOptions } from "./options.ts";
import { BatchOptionsSchema } from "./options.ts";

type SameAnswer = NonNullable<PanelOptions["sameAnswer"]>;

/** A batch's options, with its panel made. */
export interface Job {
  options: BatchOptions;
  panel: Panel;

  sameAnswer: SameAnswer;
}

export async function createJob(options: BatchOptions): Promise<Job> {
  parse(BatchOptionsSchema, options, "invalid-options", "Batch options");
  // Loaded only now, so that reading and measuring runs never waits for LangChain.
  const { createPanel } = await import("@credalgraph/agents");
  return {
    options,
    panel: createPanel(options.panel),
    sameAnswer: options.panel.sameAnswer ?? sameAnswer,
  };
}

export function questionsOf(job: Job, onWarning?: () => void): AsyncIterable<Question> {
  const { questions, columns, panel } = job.options;

  return readQuestions(questions, {
    onWarning,
    columns,
    candidates: panel.candidates && labelsOf(panel.candidates),
    noneOfThese: job.panel.addsNoneOfThese ? NONE_OF_THESE : undefined,
    check: (question) => job.panel.check(inputOf(job, question)),
  });
}

/** Without candidates, the question is open-ended. */
export function inputOf(
  { options }: Job,
  { question, candidates, instructions, verify }: Question,
): PanelInput {
  const shared = verify === undefined ? options.panel.candidates : undefined;
  return { question, candidates: candidates ?? shared, instructions, verify };
}

export function rowOf(job: Job, asked: Question, verdict: Verdict): StoredRow {
  const { id, answers, baseline } = asked;
  const input = inputOf(job, asked);
  const isOpen = isOpenEnded(input);
  // A model's wording of the right answer counts as right, and its leader is tried first.
  const spelling = (texts: string[]) => {
    const isMeant = (candidate: string) =>
      texts.includes(candidate) ||
      (isOpen &&
        candidate !== verdict.noneOfThese &&
        texts.some((text) => job.sameAnswer(text, candidate)));
    const inOrder = verdict.leader === null ? [] : [verdict.leader, ...verdict.candidates];
    return inOrder.find(isMeant) ?? texts[0];
  };
  const answer = spelling(answers);
  const isBaselineRight = isOpen && baseline && answers.some((a) => job.sameAnswer(a, baseline));
  const said = isBaselineRight ? answer : baseline && spelling([baseline]);
  return storedRow({ id, input, answer, baseline: said }, job.panel.settings, verdict);
}
