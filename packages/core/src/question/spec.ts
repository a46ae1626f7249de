// What marks a question's kind. It is apart from `kinds/` so that `aggregate`, which browsers
// bundle, loads no schema reader.

import { isObject } from "../json.ts";
import type { Report } from "../reports/report.ts";
import { expectedScore, type Rubric } from "./rubric.ts";

export type JsonSchema = Record<string, unknown>;

/** Two responses to one question. */
export interface Responses {
  a: string;
  b: string;
}

/** A text to check, or its claims as you have split them, and what should support it. */
export interface Grounding {
  text?: string | undefined;
  claims?: readonly string[] | undefined;
  sources: readonly string[];
}

/** A text with where each claim starts and ends. It is stored, since runtimes split differently. */
export interface Passage {
  text: string;
  spans: [start: number, end: number][];
}

/** A part of a text. The offsets are as for `String.prototype.slice`. */
export interface Claim {
  text: string;
  start: number;
  end: number;
}

/** What a poll or a row says of its question, beside the candidates. With none of it, it is a choice. */
export interface Spec {
  /** Of a record, whose reports hold `fields`, and which has no candidates of its own. */
  schema?: JsonSchema | undefined;
  /** The claims that the panel ruled on, whose reports hold `fields` by their numbers. */
  passage?: Passage | undefined;
  /** What was given to check, with the sources. A row has it, and a verdict does not. */
  ground?: Grounding | undefined;
  /** The responses that the panel ruled between. */
  compare?: Responses | undefined;
  /** The scale of a score. */
  rubric?: Rubric | undefined;
  /** The answer that the panel ruled on. */
  verify?: string | undefined;
  /** The members proposed the candidates. */
  openEnded?: boolean | undefined;
}

const MARKS: { [Mark in keyof Spec]-?: (value: unknown) => boolean } = {
  schema: isObject,
  passage: isObject,
  ground: (value) => isObject(value) && Array.isArray(value.sources),
  compare: isObject,
  rubric: isObject,
  verify: (value) => typeof value === "string",
  openEnded: (value) => value === true,
};

/** The marks among an object's fields. One of another type is left out: a log may use its name. */
export function specOf(fields: { [Mark in keyof Spec]?: unknown }): Spec {
  const spec: Record<string, unknown> = {};
  for (const mark of Object.keys(MARKS) as (keyof Spec)[]) {
    if (MARKS[mark](fields[mark])) spec[mark] = fields[mark];
  }
  return spec;
}

/** Whether each of its items has candidates of its own, so that the whole has none. */
export function hasParts(spec: Spec): boolean {
  return Boolean(spec.schema ?? spec.passage);
}

/** What the verdict on a single item says because of its kind. */
export function detailsOf({ rubric }: Spec, reports: readonly Report[]) {
  return rubric && { rubric, expectedScore: expectedScore(reports, rubric) };
}

/** A member that failed may not have proposed its answer, whichever stage it was to rate in. */
export function mayLackProposal(poll: Spec & { members: readonly Report[] }): boolean {
  return Boolean(poll.openEnded) && poll.members.some(({ status }) => status === "failed");
}
