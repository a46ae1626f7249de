import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { groupBy } from "@credalgraph/core/helpers";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { fileError } from "@credalgraph/runs/internal";
import { whole } from "../format.ts";
import { inGroups } from "../risks/groups.ts";
import { cannotCalibrate, type Example, type Examples } from "./examples.ts";
import { hash, questionKey, trialKey } from "./seen.ts";
import { fitsOnUnlabelled, UNLABELLED_TO_FIT } from "./split.ts";

/** Only a whole one: a kill may have cut the last line short. */
const FIT_MARK = /^(\S+\/)?fit@(\d+):((?:[\w-]{43})+)$/;

function withNotes<T>(labelsFile: string, use: (noted: Set<string>, path: string) => T): T {
  const path = `${labelsFile}.tested`;
  try {
    return use(new Set(existsSync(path) ? readFileSync(path, "utf8").split(/\s+/) : []), path);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The keys of the unlabelled questions that the look was fitted on, or any look. */
export function fittedBefore(
  labelsFile: string,
  look?: { scope: string; count: number },
): string[] {
  return withNotes(labelsFile, (noted) => [...noted]).flatMap((line) => {
    const [, scope = "", at, key] = FIT_MARK.exec(line) ?? [];
    return key && (!look || (look.scope === scope && look.count === Number(at))) ? key : [];
  });
}

/**
 * The rows of the look at `count` labels, or groups: the `examples` that it tests, and any `spare` rows that it
 * fits on. Both are noted beside the labels before any is tested. So a look stays the same test
 * however labels are added or sorted and however the run grows, and repeating it is no second try.
 */
export function rowsOfLook(
  labelsFile: string,
  run: Examples,
  count: number,
  target: CertificateTerms,
): Pick<Examples, "examples" | "spare"> {
  const all = new Map(
    [...run.examples, ...run.spare].map((row) => [questionKey(row, row.asked), row]),
  );
  const scope = scopeOf(run, target);
  const keyOf = (row: Example) => scope + trialKey(row, row.asked);
  const trials = groupBy(run.examples, keyOf);
  const labelled = [...trials.keys()];
  const unlabelled = inGroups(run.spare);
  const tested = withNotes(labelsFile, (noted, path) => {
    // Those that earlier looks took, and then others at random.
    const kept = [...noted].filter((key) => trials.has(key)).slice(0, count);
    const added = labelled.filter((key) => !noted.has(key)).slice(0, count - kept.length);
    // A look that was taken without unlabelled rows must not gain them later.
    if (added.length === 0) return new Set(kept);

    const choosesRows =
      fittedBefore(labelsFile, { scope, count }).length === 0 &&
      fitsOnUnlabelled(count, unlabelled.length, target);
    const spare = choosesRows ? unlabelled.slice(0, UNLABELLED_TO_FIT.most).flat() : [];
    const lines = [
      ...spare.map((row) => `${scope}fit@${count}:${questionKey(row, row.asked)}`),
      ...added,
    ];
    // A line break first, in case a kill cut the last line short.
    appendFileSync(path, `\n${lines.join("\n")}`);
    return new Set([...kept, ...added]);
  });

  const toFit = fittedBefore(labelsFile, { scope, count }).filter(
    (key) => !all.has(key) || !tested.has(keyOf(all.get(key)!)),
  );
  const missing = toFit.filter((key) => !all.has(key)).length;
  if (missing > 0) {
    throw cannotCalibrate(
      `The run has lost ${whole(missing)} of the ${whole(toFit.length)} unlabelled questions that the test at ${whole(count)} labels was fitted on, and to test without them would be a second try. Put them back, or label enough for the next test.`,
    );
  }
  const examples = labelled.filter((key) => tested.has(key)).flatMap((key) => trials.get(key)!);
  if (target.groupBy) checkSameRows(labelsFile, `${scope}rows@${count}:`, examples);
  return { examples, spare: toFit.map((key) => withoutLabel(all.get(key)!)) };
}

/** A group may grow after its test. To leave the new rows out instead could hide an error. */
function checkSameRows(labelsFile: string, look: string, examples: readonly Example[]): void {
  const line = look + hash(examples.map((row) => questionKey(row, row.asked)));
  withNotes(labelsFile, (noted, path) => {
    const first = [...noted].find((each) => each.startsWith(look) && each.length === line.length);
    if (!first) return appendFileSync(path, `\n${line}`);
    if (first === line) return;
    throw cannotCalibrate(
      "Groups have gained or lost rows since they were tested, and to test them again would be a second try. Label more groups for the next test, which takes them as they are now.",
    );
  });
}

/** What a line begins with, so that gates and ways of grouping can share a file of labels. */
function scopeOf({ examples }: Examples, { groupBy }: CertificateTerms): string {
  const gates = [...new Set(examples.flatMap(({ name }) => name ?? []))].sort();
  return gates.length > 0 || groupBy ? `${hash([gates, groupBy]).slice(0, 8)}/` : "";
}

/** One that it has gained since would move the thresholds. */
function withoutLabel({ truth, isSkip, items, ...row }: Example): Example {
  return { ...row, items: items.map((item) => ({ ...item, right: null })) };
}
