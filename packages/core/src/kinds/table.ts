import { invalidCandidates, invalidScale, invalidSchema } from "../errors.ts";
import { isBlank } from "../json.ts";
import { describeLapse } from "../profile/describe-lapse.ts";
import type { Profile } from "../profile/profile.ts";
import type { Spec } from "../question/spec.ts";
import { decideItems } from "../verdict/aggregate.ts";
import type { Item } from "../verdict/items.ts";
import type { AggregateOptions, Poll } from "../verdict/poll.ts";
import type { Verdict } from "../verdict/verdict.ts";
import { claims } from "./claims/kind.ts";
import { compare } from "./compare.ts";
import { type CellName, type CellReader, choice, type Kind, type KindInput } from "./kind.ts";
import { record } from "./record/kind.ts";
import { score } from "./score.ts";
import { verify } from "./verify.ts";

/** A choice among answers that the members propose. */
const openEnded: Kind = {
  ...choice,
  isMarked: (spec) => spec.openEnded === true,
  isProposed: true,
};

export type KindName = keyof typeof KINDS;

/** A question is of the first kind whose mark it has. The order also fixes that of stored inputs. */
export const KINDS = { verify, score, compare, record, claims, openEnded, choice };

const NAMES = Object.keys(KINDS) as KindName[];
const ALL = Object.values(KINDS);

/** The kind of a question that has been asked: a poll, a verdict or a run's row. */
export function kindNameOf(spec: Spec): KindName {
  return NAMES.find((name) => KINDS[name].isMarked(spec))!;
}

export function kindOf(spec: Spec): Kind {
  return KINDS[kindNameOf(spec)];
}

/** The kind that an input asks for. `candidates` are its own, or else the panel's. */
export function kindAskedBy(input: KindInput, candidates: unknown): KindName {
  const isAsked = ({ inputs: [first] }: Kind) => first !== undefined && input[first] !== undefined;
  return NAMES.find((name) => isAsked(KINDS[name])) ?? (candidates ? "choice" : "openEnded");
}

/** The input, with its kind's own question if it has none and may do without. */
export function withQuestion<Input extends KindInput & { question?: unknown }>(
  input: Input,
): Input {
  const { defaultQuestion } = KINDS[kindAskedBy(input ?? {}, undefined)];
  return defaultQuestion && isBlank(input.question)
    ? { ...input, question: defaultQuestion }
    : input;
}

/** The filter of the kind that a certificate of this scope was made on, if that is one. */
export function filterOf(scope: string | undefined) {
  return ALL.find(({ filter }) => filter && filter.scope === scope)?.filter;
}

/** Refuses an input that asks for two kinds, or for a part of one. */
export function checkOneKind(input: KindInput & { candidates?: unknown }): void {
  const isGiven = (field: keyof typeof input) => input[field] !== undefined;
  const asking = ALL.flatMap(({ inputs }) => inputs.slice(0, 1)).reverse();
  const [first, second] = [...asking, "candidates" as const].filter(isGiven);
  if (second) throw invalidCandidates(`The input has both ${first} and ${second}. Remove one.`);
  if ((isGiven("matchBy") || isGiven("unchecked")) && !isGiven("schema")) {
    throw invalidSchema("matchBy and unchecked need a schema. Give one.");
  }
  if (isGiven("passAt") && !isGiven("scale")) {
    throw invalidScale("passAt needs a scale. Give one, such as [1, 5].");
  }
}

export const CELLS = Object.assign({}, ...ALL.map(({ cells }) => cells)) as Record<
  CellName,
  CellReader
>;
export const CELL_NAMES = Object.keys(CELLS) as CellName[];
export const INPUT_NAMES = ALL.flatMap(({ inputs }) => inputs);

/** `aggregate` for a question of any kind, whose options and reports are already checked. */
export function verdictOf(poll: Poll, options: AggregateOptions): Verdict {
  const verdict = decideItems(kindOf(poll), poll, options);
  const { lapse } = verdict;
  if (!lapse) return verdict;
  const message =
    otherUnit(options.profile, poll) ?? describeLapse(lapse, options.profile, poll.members);
  return Object.assign(verdict, { lapse: { ...lapse, message } });
}

/** Why a profile's certificate says nothing of this question. Null if it has none, or covers it. */
export function otherUnit(profile: Profile | undefined, spec: Spec): string | null {
  const certificate = profile?.certificate;
  if (!certificate) return null;
  const scope = kindOf(spec).scope(spec);
  if (certificate.schemaId === scope) return null;
  const records = `records${scope && !filterOf(scope) ? " of another schema" : ""}`;
  const counted = certificate.schemaId
    ? (filterOf(certificate.schemaId)?.scope ?? records)
    : "single questions";
  return `The profile's certificate does not hold here: it was made on ${counted}. Calibrate on a run of this kind.`;
}

/** Whether an input leaves it to the members to propose the candidates. */
export function asksForProposals(input: KindInput & { candidates?: unknown }): boolean {
  return KINDS[kindAskedBy(input, input.candidates)].isProposed;
}

export function itemsOf(poll: Poll): Item[] {
  return kindOf(poll).items(poll);
}

/** Each item's own verdict. */
export function itemVerdicts(verdict: Verdict): Item<Verdict>[] {
  return kindOf(verdict).split(verdict);
}
