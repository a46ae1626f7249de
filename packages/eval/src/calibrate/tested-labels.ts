import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { cannotCalibrate } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { onFile } from "@credalgraph/runs/internal";
import { whole } from "../format.ts";
import type { Example, Run } from "./examples.ts";
import { hash, questionKey, trialKey } from "./seen.ts";
import { spareToFit } from "./split.ts";

/** Only a whole one: a kill may have cut the last line short. */
const FIT_MARK = /^((?:\S+\/)?fit@\d+:)((?:[\w-]{43})+)$/;

/** Gives the lines of FILE.tested, after adding any. */
function notesOn(labelsFile: string, added?: string[]): string[] {
  const path = `${labelsFile}.tested`;
  return onFile("write", path, () => {
    // A line break first, in case a kill cut the last line short.
    if (added) appendFileSync(path, `\n${added.join("\n")}`);
    return existsSync(path) ? [...new Set(readFileSync(path, "utf8").split(/\s+/))] : [];
  });
}

/** The keys of the unlabelled questions that the look with this prefix was fitted on, or any look. */
export function fittedBefore(labelsFile: string, look?: string): string[] {
  return notesOn(labelsFile).flatMap((line) => {
    const [, prefix, key] = FIT_MARK.exec(line) ?? [];
    return key && prefix === (look ?? prefix) ? key : [];
  });
}

/**
 * The rows of the look at `count` labels, or groups: the `examples` that it tests, and any `spare`
 * rows that it fits on. Both are noted beside the labels first. So a look stays the same test
 * however labels are added or sorted and however the run grows, and repeating it is no second try.
 */
export function rowsOfLook(labelsFile: string, run: Run, count: number, target: CertificateTerms) {
  const scope = scopeOf(run, target);
  const look = `${scope}fit@${count}:`;
  const keyOf = (row: Example) => scope + trialKey(row);
  const labelled = new Set(run.examples.map(keyOf));
  // Those that earlier looks took, and then others at random.
  const kept = notesOn(labelsFile).filter((key) => labelled.has(key));
  const taken = [...new Set([...kept, ...labelled])].slice(0, count);
  const added = taken.slice(kept.length);
  // A look that was taken without unlabelled rows must not gain them later.
  if (added.length > 0) {
    const spare = fittedBefore(labelsFile, look).length > 0 ? [] : spareToFit(run, count, target);
    notesOn(labelsFile, [...spare.map((row) => look + questionKey(row)), ...added]);
  }

  const tested = new Set(taken);
  const all = new Map([...run.examples, ...run.spare].map((row) => [questionKey(row), row]));
  const toFit = fittedBefore(labelsFile, look)
    .map((key) => all.get(key))
    .filter((row) => !row || !tested.has(keyOf(row)));
  const missing = toFit.filter((row) => !row).length;
  if (missing > 0) {
    throw cannotCalibrate(
      `The run has lost ${whole(missing)} of the ${whole(toFit.length)} unlabelled questions that the test at ${whole(count)} labels was fitted on, and to test without them would be a second try. Put them back, or label enough for the next test.`,
    );
  }
  const examples = run.examples.filter((row) => tested.has(keyOf(row)));
  if (target.groupBy) checkSameRows(labelsFile, `${scope}rows@${count}:`, examples);
  return { examples, spare: toFit.map((row) => withoutLabel(row!)) };
}

/** A group may grow after its test. To leave the new rows out instead could hide an error. */
function checkSameRows(labelsFile: string, look: string, examples: readonly Example[]): void {
  const line = look + hash(examples.map(questionKey));
  const isOfLook = (each: string) => each.startsWith(look) && each.length === line.length;
  const first = notesOn(labelsFile).find(isOfLook) ?? notesOn(labelsFile, [line]).find(isOfLook);
  if (first === line) return;
  throw cannotCalibrate(
    "Groups have gained or lost rows since they were tested, and to test them again would be a second try. Label more groups for the next test, which takes them as they are now.",
  );
}

/** What a line begins with, so that gates and ways of grouping can share a file of labels. */
function scopeOf({ examples }: Run, { groupBy }: CertificateTerms): string {
  const gates = [...new Set(examples.flatMap(({ name }) => name ?? []))].sort();
  return gates.length > 0 || groupBy ? `${hash([gates, groupBy]).slice(0, 8)}/` : "";
}

/** One that it has gained since would move the thresholds. */
function withoutLabel({ truth, isSkip, items, ...row }: Example): Example {
  return { ...row, items: items.map((item) => ({ ...item, right: null })) };
}
