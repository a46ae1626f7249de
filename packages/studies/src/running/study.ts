import type { Member } from "@credalgraph/agents/internal";
import type { ErrorCode, Usage } from "@credalgraph/core";
import { pick } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";
import PQueue from "p-queue";
import { QuestionAsker, type Subject } from "../asking/question-asker.ts";
import type { Request } from "../asking/requests.ts";
import { settled, Unscored } from "../asking/unscored.ts";
import type { Outcome, ReplyCache } from "./reply-cache.ts";
import type { ResolvedStudy } from "./resolve-study.ts";

/** What an experiment works with. It cannot tell a dry run from the real thing. */
export interface Study extends ResolvedStudy {
  cache: ReplyCache;
  /** Every observation so far. */
  log: Observation[];
}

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
  value?: Value | undefined;
  gap?: Unscored;
  /** What the method would take alone, though it may have shared its replies. */
  usage: Usage;
}

/** Applies every method to every item, with each model, in each repeat. */
export async function observe<Item extends Subject, Value>(
  study: Study,
  items: readonly Item[],
  methods: readonly Method<NoInfer<Item>, Value>[],
  models = [...study.models.keys()],
): Promise<Observation<Item, Value>[]> {
  const trials = [...Array(study.repeats).keys()].flatMap((repeat) =>
    items.flatMap((item) => models.map((model) => ({ item, model, repeat }))),
  );
  // Few questions are open at once, so that an interrupted study has finished what it began.
  const queue = new PQueue({ concurrency: study.concurrency });
  let fault: { error: unknown } | undefined;
  const run = async (trial: (typeof trials)[number]) => {
    if (fault) return [];
    return settled(methods.map((method) => observeOnce(study, trial, method))).catch((error) => {
      fault ??= { error };
      return [];
    });
  };
  const observations = (await queue.addAll(trials.map((trial) => () => run(trial)))).flat();
  if (fault) throw fault.error;
  for (const observation of observations) study.log.push(observation);
  return observations;
}

async function observeOnce<Item extends Subject, Value>(
  study: Study,
  { item, model, repeat }: Pick<Observation<Item>, "item" | "model" | "repeat">,
  method: Method<Item, Value>,
): Promise<Observation<Item, Value>> {
  const used = new Set<Outcome>();
  async function ask<T>(member: Member, request: Request<T>): Promise<T> {
    const reply = await study.cache.replyTo(member, request, repeat);
    used.add(reply);
    if (reply.error) throw new Unscored(reply.error.code as ErrorCode, reply.error.message);
    return reply.value as T;
  }
  const seed = study.shuffle ? study.seed + repeat : null;
  const shared = pick(study, ["panel", "samples", "instructions", "sameAnswer"]);
  const settings = { ...shared, model: study.models.get(model)!, seed, ask };
  const { question, candidates, spellingsOf } = item;
  const asker = new QuestionAsker({ question, candidates, spellingsOf }, settings);
  const result = await method.measure(asker, item).then(
    (value) => ({ value }),
    (error) => (error instanceof Unscored ? { gap: error } : Promise.reject(error)),
  );
  const usage = totalUsage(Array.from(used, (reply) => reply.usage));
  return { item, model, repeat, method, ...result, usage };
}
