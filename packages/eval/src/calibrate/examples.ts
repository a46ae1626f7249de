import type { PanelSettings } from "@credalgraph/agents";
import { fingerprint } from "@credalgraph/agents/offline";
import type { Belief, Poll, Profile, Report } from "@credalgraph/core";
import { InputError, pick, quote } from "@credalgraph/core/helpers";
import type { Item } from "@credalgraph/core/internal";
import { combine, isUsable, specOf } from "@credalgraph/core/internal";
import { itemsOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";
import { LabelMatches } from "@credalgraph/runs/internal";
import { RandomSample, whyNotFair } from "../fair-sample.ts";
import { noLabels } from "../no-labels.ts";
import { OwnExamples } from "../own-examples.ts";
import type { LabelledItem } from "../risks/truth.ts";
import { checkSameUnit, hasLists, labelledItems } from "../risks/truth.ts";
import { hash, questionHash, questionKey, servedModelsOf } from "./seen.ts";
import { describeSkips, Skips } from "./skips.ts";
import { USUAL_ROWS } from "./usual-reports.ts";
import { threadCheck, wholeGroups } from "./whole-groups.ts";

/** A row, cut down to what calibrating needs. */
export interface Example extends RunRow {
  /** The hash of its question, if it has one. */
  asked: string | null;
  /** Each with its right candidate, which is null if none is, or if the row has no label. */
  items: (Item & { right: string | null })[];
  /** Where those came from. A stage that hears fewer members has other items in its lists. */
  truth?: { answer?: string; reference?: string };
  /** Whoever labelled passed it over. It is wrong wherever a test accepts it, and is never fitted on. */
  isSkip?: true;
}

export interface Examples {
  /** Distinct questions or whole groups, in an order that owes nothing to the file's or to the labels. */
  examples: Example[];
  /** The same for questions with no label: all if they were wanted, and else the first few thousand. */
  spare: Example[];
  hasGroups: boolean;
  memberIds: string[];
  panel: PanelSettings | undefined;
  /** What the members stated, if not distributions. */
  method: Profile["method"];
  unlabelled: number;
  repeated: number;
  warnings: string[];
}

/** With a `reference`, that member's answers are the labels, and the rows' own are ignored. */
export async function readExamples(
  rows: Iterable<RunRow> | AsyncIterable<RunRow>,
  options: {
    reference: string | undefined;
    keepsSpare: boolean;
    certifies: boolean;
    /** Whether nothing says if rows of one thread belong together. */
    doubtsThreads: boolean;
    ignoresLabels: boolean;
    /** Under a file of labels: the keys of the unlabelled questions that earlier looks fitted on. */
    pinned?: ReadonlySet<string> | undefined;
  },
): Promise<Examples> {
  const { reference, keepsSpare, certifies, ignoresLabels, pinned } = options;
  const kinds = new Set<Belief["kind"]>();
  const skips = new Skips((row) => exampleOf(row, labelledItems(row), pick(row, ["answer"])));
  const [byQuestion, spare] = [new Map<string, Example>(), new Map<string, Example>()];
  const labels = new LabelMatches();
  let first: RunRow | undefined;
  let checkPanel: ((row: RunRow) => void) | undefined;
  let [labelled, unlabelled, isAnyPartial] = [0, 0, false];
  const own = new OwnExamples();
  const checkThread = threadCheck();
  /** The group of each grouped row that lacks a label, by its key. */
  const blanks = new Map<string, string>();
  let hasGroups = false;
  const sample = new RandomSample();
  for await (const row of sample.of(rows)) {
    first ??= row;
    checkPanel ??= onePanel(first);
    checkPanel(row);
    checkSameUnit(first, row);
    const doubt = options.doubtsThreads && checkThread(row);
    if (doubt) throw cannotCalibrate(doubt);
    hasGroups ||= row.group !== undefined;
    if (own.excludes(row)) continue;
    for (const { poll } of itemsOf(row)) {
      const usable = poll.members.filter(isUsable);
      if (usable.length > 0) kinds.add(combine(poll, usable).kind);
    }
    const known = ignoresLabels ? [] : labelledItems(row, reference);
    // An item with no label could hide the question's error.
    const lacksLabel = !ignoresLabels && known.length < itemsOf(row).length;
    if (certifies && reference === undefined) skips.add(row, lacksLabel);
    if (lacksLabel) {
      unlabelled++;
      if (row.group !== undefined) blanks.set(questionKey(row), row.group);
      isAnyPartial ||= known.length > 0;
      const key = pinned && questionKey(row);
      // A look stays the same test only if a later copy of a question does not take its place.
      if (key && spare.has(key)) continue;
      if (keepsSpare || spare.size < USUAL_ROWS || pinned?.has(key!))
        keepOne(spare, exampleOf(row, []));
      continue;
    }
    labelled++;
    labels.add(row, known[0]?.label);
    keepOne(
      byQuestion,
      exampleOf(row, known, reference === undefined ? pick(row, ["answer"]) : { reference }),
    );
  }
  if (sample.obstacle) throw cannotCalibrate(sample.obstacle);
  if (first && labelled === 0 && reference !== undefined) {
    throw cannotCalibrate(`${quote(reference)} failed on every row. Run \`batch\` again.`);
  }
  const leftOut = own.warnings(labelled);
  if (labelled === 0 && sample.warnings().length > 0) {
    const fix = "None of those is labelled: `credalgraph label` shows just them.";
    throw new InputError("no-labels", `${sample.warnings()} ${fix}`);
  }
  if (isAnyPartial && labelled === 0) {
    throw new InputError(
      "no-labels",
      "No record has a right answer for every field. Label them all, or take the others out of the schema.",
    );
  }
  if (!first || labelled === 0) throw noLabels();
  const [kind, otherKind] = kinds;
  if (otherKind) throw cannotCalibrate("The run mixes methods. Calibrate on the rows of one.");
  const skipped = skips.list().filter((skip) => !byQuestion.has(questionKey(skip, skip.asked)));
  for (const skip of skipped) keepOne(byQuestion, { ...skip, isSkip: true });
  // An unlabelled copy of a held-out question would let the fit see it.
  for (const key of byQuestion.keys()) spare.delete(key);
  const open = [...blanks].flatMap(([key, group]) => (byQuestion.has(key) ? [] : group));
  const groups = wholeGroups(inOrder(byQuestion), new Set([...open, ...sample.cutGroups]));
  const { examples, setAside } = groups;
  if (examples.length === 0)
    throw new InputError("no-labels", `No group is fully labelled. ${groups.warnings}`);
  // A repeat of a tested group must not fit, unless a look has already been fitted on it.
  const repeats = groups.repeats.filter((row) => pinned?.has(questionKey(row, row.asked)));
  for (const example of [...setAside, ...repeats]) keepOne(spare, example);
  const memberIds = first.members.map(({ id }) => id).sort();
  return {
    examples,
    spare: inOrder(spare),
    hasGroups,
    memberIds,
    panel: first.panel,
    method: kind === "credal" ? undefined : kind,
    unlabelled: unlabelled - skipped.length + setAside.length,
    repeated: labelled + skipped.length - examples.length - setAside.length,
    warnings: [
      describeSkips(
        skipped.map(({ id }) => id),
        "The test counts each as wrong wherever the gate would accept it.",
      ),
      groups.warnings,
      sample.warnings(),
      labels.warning() ?? [],
      leftOut,
      mixedModels(examples, memberIds),
    ].flat(),
  };
}

function mixedModels(examples: Example[], memberIds: string[]): string[] {
  return Object.entries(servedModelsOf(examples, memberIds).servedModels ?? {})
    .filter(([, names]) => names.length > 1)
    .map(
      ([id, names]) =>
        `${quote(id)} was served by ${names.map(quote).join(" and ")}, so a promise holds only for that mix. If one replaced the other, calibrate on the rows since.`,
    );
}

function keepOne(byQuestion: Map<string, Example>, example: Example): void {
  const key = questionKey(example, example.asked);
  const rival = byQuestion.get(key);
  // Keeping the first copy would let a file that is sorted by outcome choose.
  if (!rival || rankOf(example) < rankOf(rival)) byQuestion.set(key, example);
}

function rankOf(example: Example): string {
  const right = example.items[0]!.right;
  const reported = pick(example, ["id", "candidates", "noneOfThese", "members"]);
  return hash({ ...reported, right, ...pick(example, ["asked", "openEnded"]) });
}

function inOrder(byQuestion: Map<string, Example>): Example[] {
  return [...byQuestion.keys()].sort().map((key) => byQuestion.get(key)!);
}

function exampleOf(
  row: RunRow,
  labelled: readonly LabelledItem[],
  truth?: Example["truth"],
): Example {
  const members = row.members.map((report): Report => {
    if (!isUsable(report)) return report;
    const kept = pick(report, [
      "probabilities",
      "lower",
      "upper",
      "possibility",
      "usage",
      "servedModel",
      "servedModels",
      "byOrder",
      "byLevel",
      "shown",
      "fields",
    ]);
    // The gate allows for a solver's failed runs, except under a reference.
    const hasFailedRuns = report.failedSamples && !truth?.reference;
    const runs = hasFailedRuns && pick(report, ["samples", "failedSamples"]);
    return { id: report.id, status: "ok", ...kept, ...runs };
  });

  const { id, candidates, noneOfThese } = row;
  const poll = {
    id,
    candidates,
    noneOfThese,
    members,
    ...pick(row, ["name", "group", "merged", "framing", "violations"]),
    ...specOf(row),
  };
  const rightOf = (item: Item) => labelled.find(({ name }) => name === item.name)?.right ?? null;
  const items = itemsOf(poll).map((item) => ({
    name: item.name,
    poll: item.poll,
    right: rightOf(item),
  }));

  return Object.assign(
    poll,
    { items, asked: questionHash(row) },
    truth && hasLists(items) && { truth },
  );
}

export function statedBy(id: string, { members }: Poll): number[] | undefined {
  const report = members.find((each) => each.id === id);
  return report && isUsable(report) ? report.probabilities : undefined;
}

/** A check that a row comes from the same panel as `first`, and that all its members were asked. */
export function onePanel(first: RunRow): (row: RunRow) => void {
  const expected = identityOf(first);
  return (row) => {
    const schedule = whyNotFair(row);
    if (schedule === "cascade") {
      throw cannotCalibrate(
        `Row ${quote(row.id)} comes from a cascade, which asks everyone only the hard questions. Run \`batch\` again without the profile.`,
      );
    }
    if (schedule === "earlyStop") {
      throw cannotCalibrate(
        `Row ${quote(row.id)} comes from a panel that stops early, so the reports on hard questions are missing. Run \`batch\` again with earlyStop off.`,
      );
    }
    if (row.panel?.adaptive) {
      throw cannotCalibrate(
        `Row ${quote(row.id)} was sampled adaptively, and a profile draws every sample. Run \`batch\` again with adaptive off.`,
      );
    }
    if (identityOf(row) === expected) return;
    throw cannotCalibrate(
      `Rows ${quote(first.id)} and ${quote(row.id)} differ in their members, models or instructions. Calibrate one panel at a time, and write null for a member that failed.`,
    );
  };
}

function identityOf({ members, panel }: RunRow): string {
  const ids = members.map(({ id }) => id).sort();
  return JSON.stringify([ids, panel && fingerprint(panel, ids)]);
}

export function cannotCalibrate(message: string): InputError {
  return new InputError("cannot-calibrate", message);
}
