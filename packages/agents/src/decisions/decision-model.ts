import { CredalGraphError, type Verdict } from "@credalgraph/core";
import { InputError, invalidOptions, parse, quote } from "@credalgraph/core/helpers";
import { explain, totalUsage } from "@credalgraph/core/internal";
import {
  BaseDecisionModel,
  type ClassifierRequest,
  type ClassifierResponse,
  parseClassifierResponse,
  type Question,
  type State,
} from "@langchain/core/decisions";
import type { RunnableConfig } from "@langchain/core/runnables";
import { z } from "zod";
import { type QuestionContent, withLastWord } from "../ballot/question.ts";
import type { Panel } from "../create-panel.ts";
import { answerFrom, type Form, formOf } from "./forms.ts";
import { questionFrom, wordsFrom } from "./state.ts";

export type DecisionModelOptions = z.input<z.ZodObject<typeof DECISION_OPTIONS>>;

const DECISION_OPTIONS = {
  /**
   * The safe answer to each type of question, for when the panel accepts none: yes or no, a label,
   * a level. Only you know which is safe, so without one the call rejects with `UndecidedError`.
   */
  onDoubt: z
    .strictObject({ noul: z.boolean(), choice: z.string(), score: z.int().min(0) })
    .partial()
    .optional(),
};

/** A decision model has no way to abstain, and `onDoubt` named no safe answer. */
export class UndecidedError extends CredalGraphError {
  override name = "UndecidedError";
  readonly verdict: Verdict;

  constructor(id: string, type: string, verdict: Verdict) {
    const fix = `Set onDoubt.${type} to a safe answer, or catch this error.`;
    super("undecided", `The panel did not decide ${quote(id)}. ${explain(verdict)} ${fix}`);
    this.verdict = verdict;
  }
}

/**
 * A panel as a LangChain decision model, for `choice`, `noul` (yes or no) and `score` questions.
 * Chat models answer all the questions of a request in one call.
 *
 * @example
 * const classifier = asDecisionModel(panel, { onDoubt: { noul: true } }); // unsure counts as risky
 * autoModeMiddleware({ tools: [deleteFile], classifier });
 */
export function asDecisionModel(
  panel: Panel,
  options: DecisionModelOptions = {},
): PanelDecisionModel {
  parse(z.strictObject(DECISION_OPTIONS), options, "invalid-options", "asDecisionModel");
  return new PanelDecisionModel(panel, options);
}

type Questions = Record<string, Question>;
type Response<Q extends Questions> = ClassifierResponse<Q> & { verdicts: Record<keyof Q, Verdict> };

export class PanelDecisionModel extends BaseDecisionModel {
  override lc_namespace = ["credalgraph", "decisions"];
  readonly #panel: Panel;
  readonly #onDoubt: Partial<Record<Question["type"], boolean | string | number>>;

  constructor(panel: Panel, { onDoubt }: DecisionModelOptions) {
    super({ model: panel.settings.members.map(({ id }) => id).join("+") });
    this.#panel = panel;
    this.#onDoubt = { ...onDoubt };
  }

  get _provider(): string {
    return "credalgraph";
  }

  /** The response also has `verdicts`, by question. */
  override invoke<const Q extends Questions>(
    input: ClassifierRequest<Q>,
    options?: RunnableConfig,
  ) {
    return super.invoke(input, options) as Promise<Response<Q>>;
  }

  async _classify(state: State, questions: Questions, config?: RunnableConfig) {
    const topic = questionFrom(state);
    // Every question is checked before any is paid for.
    const prepared = Object.entries(questions).map((entry) => this.#prepare(topic, ...entry));
    const together = this.#inputForAll(topic, prepared);
    const asked = together ? [{ panel: this.#panel, input: together }] : prepared;
    const reached = await Promise.all(asked.map(({ panel, input }) => panel.invoke(input, config)));
    const verdictOn = (i: number): Verdict =>
      together ? reached[0]!.fields![fieldName(i)]! : reached[i]!;
    const answers = prepared.map(({ id, type, form, fallback }, i) => {
      const answer = answerFrom(verdictOn(i), form, fallback);
      if (!answer) throw new UndecidedError(id, type, verdictOn(i));
      return [id, answer];
    });
    const { inputTokens, outputTokens } = totalUsage(reached.map(({ usage }) => usage));
    const response = parseClassifierResponse({
      model: this.model,
      answers: Object.fromEntries(answers),
      usage_metadata: { input_tokens: inputTokens, output_tokens: outputTokens },
    });
    const verdicts = Object.fromEntries(prepared.map(({ id }, i) => [id, verdictOn(i)]));
    return Object.assign(response, { verdicts });
  }

  #prepare(topic: QuestionContent, id: string, question: Question) {
    const { type } = question;
    const form = formOf(id, question);
    const safe = this.#onDoubt[type];
    const fallback = safe === undefined ? undefined : form.candidateFor(safe);
    if (fallback !== undefined && !form.options.some(([candidate]) => candidate === fallback)) {
      const message = `onDoubt.${type} is ${quote(safe)}, which is no answer to ${quote(id)}. Give one of its criteria.`;
      throw invalidOptions(message);
    }
    const { instructions, profile } = this.#panel.settings;
    const asked = wordsFrom(question.instructions);
    // A panel that was calibrated on this question has it at the end of its instructions.
    const added = `\n\n${instructions}`.endsWith(`\n\n${asked}`) ? "" : asked;
    // A profile that was fitted with the panel's instructions allows no others.
    const wording =
      added && profile?.fingerprint
        ? { question: withLastWord(topic, added) }
        : { question: topic, instructions: [instructions, added].filter(Boolean).join("\n\n") };
    const input = { ...wording, candidates: Object.fromEntries(form.options) };
    this.#panel.check(input);
    const panel =
      added && profile ? this.#panel.withLapse(() => ({ cause: "policy" })) : this.#panel;
    return { id, type, form, fallback, panel, input, added };
  }

  /** The questions as the fields of one record, so that each member is called once, if they can be. */
  #inputForAll(question: QuestionContent, asked: { form: Form; added: string }[]) {
    const { members, profile } = this.#panel.settings;
    // A profile was fitted to single questions. Functions and log-probabilities rate one list at a time.
    const areVerbal = members.every(({ elicit }) => elicit === "verbal");
    if (asked.length < 2 || profile || !areVerbal) return undefined;
    const fields = asked.map(({ form, added }, index) => {
      const anyOf = form.options.map(([name, description]) => ({ const: name, description }));
      return [fieldName(index), { description: added, anyOf }] as const;
    });
    const properties = Object.fromEntries(fields);
    const schema = { type: "object", properties, required: Object.keys(properties) };
    try {
      this.#panel.check({ question, schema });
      return { question, schema };
    } catch (error) {
      // Another method, or more than a schema may hold.
      if (InputError.isInstance(error)) return undefined;
      throw error;
    }
  }
}

/** By place, since a question's id is the caller's own, and may be any text. */
const fieldName = (index: number) => `question ${index + 1}`;
