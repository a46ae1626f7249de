import type { Belief } from "@credalgraph/core";
import { cannotCalibrate, pick, quote } from "@credalgraph/core/helpers";
import { combine, isUsable } from "@credalgraph/core/internal";
import { itemsOf, kindOf } from "@credalgraph/core/kinds";
import { type RunRow, withLabels } from "@credalgraph/runs";
import type { Rows } from "@credalgraph/runs/internal";
import { BY_GROUP, LabelMatches, NO_GROUPS, parseRows } from "@credalgraph/runs/internal";
import { RandomSample } from "../fair-sample.ts";
import { OwnExamples } from "../own-examples.ts";
import { labelledItems, noLabels } from "../risks/truth.ts";
import { selectRows } from "../select-rows.ts";
import { type Example, exampleOf, type Run } from "./examples.ts";
import { onePanel } from "./one-panel.ts";
import type { Settings } from "./options.ts";
import { hash, questionKey } from "./seen.ts";
import { describeSkips, findSkips } from "./skips.ts";
import { fittedBefore } from "./tested-labels.ts";
import { USUAL_ROWS } from "./usual-reports.ts";
import { threadCheck, wholeGroups } from "./whole-groups.ts";

/** With a `reference`, that member's answers are the labels, and the rows' own are ignored. */
export async function readExamples(rows: Rows, options: Settings): Promise<Run> {
  const { terms, reference, coverage, labels: file, encoding } = options;
  const joined = file === undefined ? parseRows(rows) : withLabels(rows, file, { encoding });
  // Only a test needs its rows to be independent.
  const groupBy = terms ? options.groupBy : NO_GROUPS;
  const pinned = file === undefined ? undefined : new Set(fittedBefore(file));
  const [sample, own, matches] = [new RandomSample(), new OwnExamples(), new LabelMatches()];
  const skips = findSkips((row) => exampleOf(row, labelledItems(row)));
  const [byQuestion, spare] = [new Map<string, Example>(), new Map<string, Example>()];
  /** The group of each grouped row that lacks a label, by its key. */
  const blanks = new Map<string, string>();
  const methods = new Set<Belief["kind"]>();
  const checkThread = threadCheck();
  let first: RunRow | undefined;
  let checkPanel: ((row: RunRow) => void) | undefined;
  let [labelled, unlabelled, isAnyPartial, hasGroups] = [0, 0, false, false];
  for await (const row of sample.of(selectRows(joined, { panel: options.panel, groupBy }))) {
    first ??= row;
    checkPanel ??= onePanel(first);
    checkPanel(row);
    const doubt = groupBy === undefined && checkThread(row);
    if (doubt) throw cannotCalibrate(doubt);
    hasGroups ||= row.group !== undefined;
    if (own.excludes(row)) continue;
    const items = itemsOf(row);
    for (const { poll } of items) {
      const usable = poll.members.filter(isUsable);
      if (usable.length > 0) methods.add(combine(poll, usable).kind);
    }
    const known = coverage ? [] : labelledItems(row, reference, items);
    // An item with no label could hide the question's error.
    const lacksLabel = !coverage && known.length < items.length;
    if (terms && reference === undefined) skips.add(row, lacksLabel);
    if (!lacksLabel) {
      labelled++;
      matches.add(row, known[0]?.label);
      keepOne(byQuestion, exampleOf(row, known, reference));
      continue;
    }
    unlabelled++;
    if (row.group !== undefined) blanks.set(questionKey(row), row.group);
    isAnyPartial ||= known.length > 0;
    const key = pinned && questionKey(row);
    // A look stays the same test only if a later copy of a question does not take its place.
    if (key && spare.has(key)) continue;
    if (options.cascade || spare.size < USUAL_ROWS || pinned?.has(key!))
      keepOne(spare, exampleOf(row, []));
  }
  if (sample.obstacle) throw cannotCalibrate(sample.obstacle);
  if (first && labelled === 0 && reference !== undefined) {
    throw cannotCalibrate(`${quote(reference)} failed on every row. Run \`batch\` again.`);
  }
  const leftOut = own.warnings(labelled);
  if (!first || labelled === 0) throw noLabels(whyNoneCount(sample, isAnyPartial));
  const [method, otherMethod] = methods;
  if (otherMethod) throw cannotCalibrate("The run mixes methods. Calibrate on the rows of one.");

  const skipped = skips.list().filter((skip) => !byQuestion.has(questionKey(skip)));
  for (const skip of skipped) keepOne(byQuestion, { ...skip, isSkip: true });
  // An unlabelled copy of a held-out question would let the fit see it.
  for (const key of byQuestion.keys()) spare.delete(key);
  const open = [...blanks].flatMap(([key, group]) => (byQuestion.has(key) ? [] : group));
  const groups = wholeGroups(inOrder(byQuestion), new Set([...open, ...sample.cutGroups]));
  const { examples, setAside } = groups;
  if (examples.length === 0) throw noLabels(`No group is fully labelled. ${groups.warnings}`);
  // A repeat of a tested group must not fit, unless a look has already been fitted on it.
  const repeats = groups.repeats.filter((row) => pinned?.has(questionKey(row)));
  for (const example of [...setAside, ...repeats]) keepOne(spare, example);

  const schemaId = kindOf(first).scope(first);
  const unit = {
    ...(schemaId && { schemaId }),
    ...(hasGroups && { groupBy: groupBy ?? BY_GROUP }),
  };
  const skippedIds = skipped.map(({ id }) => id);
  return {
    examples,
    spare: inOrder(spare),
    memberIds: first.members.map(({ id }) => id).sort(),
    panel: first.panel,
    method: method === "credal" ? undefined : method,
    unlabelled: unlabelled - skipped.length + setAside.length,
    repeated: labelled + skipped.length - examples.length - setAside.length,
    warnings: [
      describeSkips(skippedIds, "The test counts each as wrong wherever the gate would accept it."),
      groups.warnings,
      sample.warnings(),
      matches.warning() ?? [],
      leftOut,
    ].flat(),
    options,
    target: terms && { ...terms, ...unit },
  };
}

/** Where the run may have labels, though none that can be used. */
function whyNoneCount(sample: RandomSample, isAnyPartial: boolean): string | undefined {
  const [leftOut] = sample.warnings();
  if (leftOut)
    return `${leftOut} None of those is labelled: \`credalgraph label\` shows just them.`;
  if (!isAnyPartial) return undefined;
  return "No record has a right answer for every field. Label them all, or take the others out of the schema.";
}

function keepOne(byQuestion: Map<string, Example>, example: Example): void {
  const key = questionKey(example);
  const rival = byQuestion.get(key);
  // Keeping the first copy would let a file that is sorted by outcome choose.
  if (!rival || rankOf(example) < rankOf(rival)) byQuestion.set(key, example);
}

function rankOf(example: Example): string {
  const right = example.items[0]!.right;
  const reported = pick(example, ["id", "candidates", "noneOfThese", "members"]);
  return hash({ ...reported, right, asked: example.questionHash, ...pick(example, ["openEnded"]) });
}

function inOrder(byQuestion: Map<string, Example>): Example[] {
  return [...byQuestion.keys()].sort().map((key) => byQuestion.get(key)!);
}
