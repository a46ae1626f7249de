import type { PanelInput, PanelOptions } from "@credalgraph/agents";
import type { MeteredAudit } from "@credalgraph/agents/internal";
import { createComparer } from "@credalgraph/agents/offline";
import type { Verdict } from "@credalgraph/core";
import { parse, pick } from "@credalgraph/core/helpers";
import { hasParts, NONE_OF_THESE, specOf } from "@credalgraph/core/internal";
import { asksForProposals, CELL_NAMES, INPUT_NAMES } from "@credalgraph/core/kinds";
import { candidateMeeting, meetsLabel } from "@credalgraph/core/text";
import PQueue from "p-queue";
import { z } from "zod";
import { labelsOf } from "../questions/candidate-list.ts";
import type { QuestionFileOptions } from "../questions/options.ts";
import type { Question } from "../questions/question.ts";
import { openQuestionFile } from "../questions/question-file.ts";
import { type StoredRow, storedRow } from "../rows/run-row.ts";
import type { Spending } from "./cost.ts";
import { BATCH_OPTIONS, type BatchOptions } from "./options.ts";

/** An observer may look something up before it audits, but one that hangs must not hang the batch. */
const OBSERVER_GRACE_MS = 2000;

/** A batch's options, with its panel made and its file opened. */
export type Job = Awaited<ReturnType<typeof createJob>>;

interface Watch {
  /** What the audits that `onVerdict` has begun will have spent, until a row takes it on its bill. */
  audits: Promise<Spending[]>[];
  /** The calls of `onVerdict` that may yet begin an audit. */
  observers: PQueue;
}

export async function createJob(options: BatchOptions) {
  parse(z.strictObject(BATCH_OPTIONS), options, "invalid-options", "Batch options");
  // Loaded only now, so that reading and measuring runs never waits for LangChain.
  const { createPanel } = await import("@credalgraph/agents");
  const watch: Watch = { audits: [], observers: new PQueue({ timeout: OBSERVER_GRACE_MS }) };
  const panel = createPanel(withAuditsNoted(options.panel, watch));
  // A fault in what is given for the whole file is no fault of its first row.
  const forAll = { question: "Any", ...pick(options, INPUT_NAMES) };
  const isOfNoKind = asksForProposals(forAll);
  if (!isOfNoKind) panel.check(forAll);
  const spec = isOfNoKind ? {} : specOf(panel.choicesFor(forAll)!);
  const { candidates } = options.panel;
  const file = await openQuestionFile(options.questions, {
    ...(options as QuestionFileOptions),
    // As the panel reads them, which for a schema is plain JSON.
    ...pick(spec, INPUT_NAMES),
    candidates: candidates && !hasParts(spec) ? labelsOf(candidates) : undefined,
    noneOfThese: panel.addsNoneOfThese ? NONE_OF_THESE : undefined,
    check: (question) => panel.check(inputOf({ options }, question)),
  });
  return { options, panel, file, ...watch };
}

function withAuditsNoted(options: PanelOptions, { audits, observers }: Watch): PanelOptions {
  const { onVerdict } = options;
  if (typeof onVerdict !== "function") return options;
  return {
    ...options,
    onVerdict(verdict, context) {
      function audit() {
        const audited = context.audit() as Promise<MeteredAudit>;
        const { input } = context;
        const spendings = audited.then(({ spent }) => spent.map((each) => ({ ...each, input })));
        audits.push(spendings.catch(() => []));
        return audited;
      }
      const observed = onVerdict(verdict, { ...context, audit });
      observers.add(async () => observed).catch(() => {});
      return observed;
    },
  };
}

/** Without candidates, the question is open-ended. */
export function inputOf({ options }: { options: BatchOptions }, asked: Question): PanelInput {
  const own = {
    ...pick(options, INPUT_NAMES),
    ...pick(asked, ["question", "candidates", "instructions", ...CELL_NAMES]),
  };
  return asksForProposals(own) ? { ...own, candidates: options.panel.candidates } : own;
}

/** A user's own `sameAnswer` knows best what is one answer, and may be async. */
export function finalRowOf(job: Job, asked: Question, verdict: Verdict): Promise<StoredRow> {
  const comparer = createComparer(job.options.panel.sameAnswer ?? meetsLabel);
  return comparer((meets) => rowOf(job, asked, verdict, meets));
}

export function rowOf(job: Job, asked: Question, verdict: Verdict, meets = meetsLabel): StoredRow {
  const { id, answers, baseline, group } = asked;
  const input = inputOf(job, asked);
  const isOpen = asksForProposals(input);
  // A model's wording of the right answer counts as right, and its leader is tried first.
  const candidates = verdict.leader === null ? [] : [verdict.leader, ...verdict.candidates];
  const spelling = (texts: string[]) =>
    candidateMeeting(texts, { ...verdict, candidates }, (a, b) => isOpen && meets(a, b)) ??
    texts[0];
  const answer = spelling(answers);
  const isBaselineRight = isOpen && baseline && answers.some((a) => meets(a, baseline));
  const said = isBaselineRight ? answer : baseline && spelling([baseline]);
  const { name, settings } = job.panel;
  return storedRow({ id, name, group, input, answer, baseline: said }, settings, verdict);
}
