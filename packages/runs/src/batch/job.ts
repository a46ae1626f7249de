import type { Panel, PanelInput } from "@credalgraph/agents";
import { Comparer, NONE_OF_THESE } from "@credalgraph/agents/offline";
import type { Verdict } from "@credalgraph/core";
import { parse } from "@credalgraph/core/internal";
import { candidateMeeting, meetsLabel } from "../labels.ts";
import { labelsOf } from "../questions/candidate-list.ts";
import type { Question } from "../questions/question.ts";
import { openQuestionFile, type QuestionFile, questionsIn } from "../questions/read-questions.ts";
import { isOpenEnded, type StoredRow, storedRow } from "../rows/run-row.ts";
import type { BatchOptions } from "./options.ts";
import { BatchOptionsSchema } from "./options.ts";

/** A batch's options, with its panel made and its file opened. */
export interface Job {
  options: BatchOptions;
  panel: Panel;
  file: QuestionFile;
}

export async function createJob(options: BatchOptions): Promise<Job> {
  parse(BatchOptionsSchema, options, "invalid-options", "Batch options");
  // Loaded only now, so that reading and measuring runs never waits for LangChain.
  const { createPanel } = await import("@credalgraph/agents");
  const panel = createPanel(options.panel);
  // A faulty scale is no fault of any row.
  if (options.scale) panel.check({ question: "Any", scale: options.scale, passAt: options.passAt });
  // A faulty schema is no fault of the first row.
  const { schema } = options;
  const record = schema === undefined ? null : panel.choicesFor({ question: "", schema });
  const file = await openQuestionFile(options.questions, {
    ...options,
    schema: record?.schema,
    candidates: record ? undefined : options.panel.candidates && labelsOf(options.panel.candidates),
    noneOfThese: panel.addsNoneOfThese ? NONE_OF_THESE : undefined,
    check: (question) => panel.check(inputOf({ options }, question)),
  });
  return { options, panel, file };
}

export async function* questionsOf(job: Job, onWarning?: () => void): AsyncIterable<Question> {
  for await (const { question } of questionsIn(job.file, { onWarning })) yield question;
}

/** Without candidates, the question is open-ended. */
export function inputOf(
  { options }: Pick<Job, "options">,
  { question, candidates, instructions, verify, scale, passAt, compare }: Question,
): PanelInput {
  const own = {
    question,
    candidates,
    instructions,
    verify,
    scale,
    passAt,
    compare,
    schema: options.schema,
  };
  return isOpenEnded(own) ? { ...own, candidates: options.panel.candidates } : own;
}

/** A user's own `sameAnswer` knows best what is one answer, and may be async. */
export function finalRowOf(job: Job, asked: Question, verdict: Verdict): Promise<StoredRow> {
  const comparer = new Comparer(job.options.panel.sameAnswer ?? meetsLabel);
  return comparer.apply((meets) => rowOf(job, asked, verdict, meets));
}

export function rowOf(
  job: Job,
  asked: Question,
  verdict: Verdict,
  meets: (label: string, answer: string) => boolean = meetsLabel,
): StoredRow {
  const { id, answers, baseline } = asked;
  const input = inputOf(job, asked);
  const isOpen = isOpenEnded(input);
  // A model's wording of the right answer counts as right, and its leader is tried first.
  const candidates = verdict.leader === null ? [] : [verdict.leader, ...verdict.candidates];
  const spelling = (texts: string[]) =>
    candidateMeeting(texts, { ...verdict, candidates }, (a, b) => isOpen && meets(a, b)) ??
    texts[0];
  const answer = spelling(answers);
  const isBaselineRight = isOpen && baseline && answers.some((a) => meets(a, baseline));
  const said = isBaselineRight ? answer : baseline && spelling([baseline]);
  return storedRow({ id, input, answer, baseline: said }, job.panel.settings, verdict);
}
