import type { Member } from "@credalgraph/agents/internal";
import type { ErrorCode, Usage } from "@credalgraph/core";
import { invalidOptions, quote } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";
import PQueue from "p-queue";
import { QuestionAsker } from "../asking/question-asker.ts";
import type { Ask, Request, Subject } from "../asking/request.ts";
import { settled, Unscored } from "../asking/unscored.ts";
import type { Dataset } from "../data/read-dataset.ts";
import type { Settings } from "../options.ts";
import { scoreNamed } from "../scores/catalog.ts";
import type { Score } from "../scores/score.ts";
import type { ReplyCache } from "./reply-cache.ts";
import type { ResolvedStudy } from "./resolve-study.ts";

/** Anything that an experiment finds out through an asker: a score, a decision rule, an error. */
export interface Method<Item, Value> {
  id: string;
  name: string;
  measure(asker: QuestionAsker, item: Item): Promise<Value>;
}

/** One method, on one question, with one model, in one repeat. It has a value or a gap. */
export interface Observation<Item = unknown, Value = unknown> {
  item: Item;
  model: string;
  repeat: number;
  method: Pick<Method<Item, Value>, "id" | "name">;
  value: Value | undefined;
  gap: Unscored | undefined;
  /** What the method would take alone, though it may have shared its replies. */
  usage: Usage;
}

/** What an experiment works with. It cannot tell a dry run from the real thing. */
export class Study {
  readonly settings: Settings;
  readonly datasets: readonly Dataset[];
  /** The ids of the models under study. */
  readonly models: readonly string[];
  /** The ids of the panel's members, where a model with `samples` is several. */
  readonly panel: readonly string[];
  readonly sameAnswer: (a: string, b: string) => boolean;
  /** Every observation so far. */
  readonly log: Observation[] = [];
  readonly #resolved: ResolvedStudy;
  readonly #cache: ReplyCache;

  constructor(resolved: ResolvedStudy, cache: ReplyCache) {
    this.settings = resolved.settings;
    this.datasets = resolved.datasets;
    this.models = [...resolved.models.keys()];
    this.panel = resolved.panel.map(({ id }) => id);
    this.sameAnswer = resolved.sameAnswer;
    this.#resolved = resolved;
    this.#cache = cache;
  }

  /** The scores that the user chose, or else those of these that the panel is large enough for. */
  scores(defaults: readonly string[]): Score[] {
    const fits = (score: Score) => !score.needsPanel || this.panel.length > 1;
    const chosen = this.settings.scores?.map(scoreNamed);
    const unfit = chosen?.find((score) => !fits(score));
    if (!unfit) return chosen ? [...new Set(chosen)] : defaults.map(scoreNamed).filter(fits);
    const message = `The score ${quote(unfit.id)} compares models. Give two or more members.`;
    throw invalidOptions(message);
  }

  /** Applies every method to every item, with each model, in each repeat. */
  async observe<Item extends Subject, Value>(
    items: readonly Item[],
    methods: readonly Method<NoInfer<Item>, Value>[],
    models = this.models,
  ): Promise<Observation<Item, Value>[]> {
    const repeats = [...Array(this.settings.repeats).keys()];
    const trials = repeats.flatMap((repeat) =>
      items.flatMap((item) => models.map((model) => ({ item, model, repeat }))),
    );
    // Few questions are open at once, so that an interrupted study has finished what it began.
    const queue = new PQueue({ concurrency: this.#resolved.concurrency });
    let fault: { error: unknown } | undefined;
    const run = async (trial: (typeof trials)[number]) => {
      if (fault) return [];
      return settled(methods.map((method) => this.#observe(trial, method))).catch((error) => {
        fault ??= { error };
        return [];
      });
    };
    const observations = (await queue.addAll(trials.map((trial) => () => run(trial)))).flat();
    if (fault) throw fault.error;
    for (const observation of observations) this.log.push(observation);
    return observations;
  }

  async #observe<Item extends Subject, Value>(
    trial: { item: Item; model: string; repeat: number },
    method: Method<Item, Value>,
  ): Promise<Observation<Item, Value>> {
    const { item, repeat } = trial;
    const used = new Map<string, Usage>();
    const ask: Ask = async <T>(member: Member, request: Request<T>) => {
      const entry = await this.#cache.entryFor(member, request, repeat);
      used.set(entry.request, entry.usage);
      if (entry.error) throw new Unscored(entry.error.code as ErrorCode, entry.error.message);
      return entry.value as T;
    };
    const { models, panel, instructions, shuffle, sameAnswer, settings } = this.#resolved;
    const { question, candidates, spellingsOf } = item;
    const asker = new QuestionAsker(
      { question, candidates, spellingsOf },
      {
        model: models.get(trial.model)!,
        panel,
        samples: settings.samples,
        instructions,
        seed: shuffle ? settings.seed + repeat : null,
        sameAnswer,
        ask,
      },
    );
    let [value, gap]: [Value?, Unscored?] = [];
    try {
      value = await method.measure(asker, item);
    } catch (error) {
      if (!(error instanceof Unscored)) throw error;
      gap = error;
    }
    return { ...trial, method, value, gap, usage: totalUsage(used.values()) };
  }
}
