import type { PanelSettings } from "@credalgraph/agents";
import type { Poll, Profile, Report } from "@credalgraph/core";
import { pick } from "@credalgraph/core/helpers";
import { type CertificateTerms, type Item, isUsable, specOf } from "@credalgraph/core/internal";
import { itemsOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { hasLists, labelledItems } from "../risks/truth.ts";
import type { Settings } from "./options.ts";
import { questionHash } from "./seen.ts";

/** A row, cut down to what calibrating needs. */
export interface Example extends RunRow {
  /** Null if it has no question. */
  questionHash: string | null;
  /** Each with its right candidate, which is null if none is, or if the row has no label. */
  items: (Item & { right: string | null })[];
  /** Where those came from, if the row has lists. */
  truth?: { answer?: string | undefined; reference?: string | undefined };
  /** Whoever labelled passed it over. It is wrong wherever a test accepts it, and is never fitted on. */
  isSkip?: true;
}

/** A run as `calibrate` has read it, and what is to be made of it. */
export interface Run {
  /** Distinct questions or whole groups, in an order that owes nothing to the file's or to the labels. */
  examples: Example[];
  /** The same for questions with no label: all if they were wanted, and else the first few thousand. */
  spare: Example[];
  memberIds: string[];
  panel: PanelSettings | undefined;
  /** What the members stated, if not distributions. */
  method: Profile["method"];
  unlabelled: number;
  repeated: number;
  warnings: string[];
  options: Settings;
  /** What to certify, if anything. */
  target: CertificateTerms | undefined;
}

const STATED = ["probabilities", "lower", "upper", "possibility"] as const;
const SERVED = ["usage", "servedModel", "servedModels"] as const;
/** The order bears on which copy of a question is kept, and so must not change. */
const KEPT = [...STATED, ...SERVED, "byOrder", "byLevel", "shown", "fields"] as const;

/** `labelled` is by the `reference`, if there is one. */
export function exampleOf(row: RunRow, labelled: Example["items"], reference?: string): Example {
  const members = row.members.map((report): Report => {
    if (!isUsable(report)) return report;
    // A cascade with a reference ignores failed runs, so its stages must when they are tested alone.
    const hasFailures = report.failedSamples && reference === undefined;
    const runs = hasFailures && pick(report, ["samples", "failedSamples"]);
    return { id: report.id, status: "ok", ...pick(report, KEPT), ...runs };
  });
  const { id, candidates, noneOfThese, answer } = row;
  const details = pick(row, ["name", "group", "merged", "framing", "violations"]);
  const whole = { id, candidates, noneOfThese, members, ...details, ...specOf(row) };
  const rights = new Map(labelled.map(({ name, right }) => [name, right]));
  const items = itemsOf(whole).map(({ name, poll }) => {
    return { name, poll, right: rights.get(name) ?? null };
  });
  const truth = labelled.length > 0 && hasLists(items) && { truth: { answer, reference } };
  return Object.assign(whole, { items, questionHash: questionHash(row) }, truth);
}

/** A stage that hears fewer members has other `items` in its lists, which need labels of their own. */
export function labelStageItems(example: Example, items: Item[]): Example["items"] {
  const { answer, reference } = example.truth ?? {};
  if (!example.truth) return example.items;
  return labelledItems({ ...example, ...(answer !== undefined && { answer }) }, reference, items);
}

export function statedBy(id: string, { members }: Poll): number[] | undefined {
  const report = members.find((each) => each.id === id);
  return report && isUsable(report) ? report.probabilities : undefined;
}

export function answersOf({ items }: Example): string[] {
  return items.flatMap(({ poll }) => poll.candidates.filter((name) => name !== poll.noneOfThese));
}
