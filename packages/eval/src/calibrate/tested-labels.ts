import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { fileError } from "@credalgraph/runs/internal";
import { whole } from "../format.ts";
import { cannotCalibrate, type Example, type Examples } from "./examples.ts";
import { questionKey } from "./seen.ts";
import { fitsOnUnlabelled, UNLABELLED_TO_FIT } from "./split.ts";

/** Only a whole one: a kill may have cut the last line short. */
const FIT_MARK = /^fit@(\d+):([\w-]{43})$/;

function withNotes<T>(labelsFile: string, use: (noted: Set<string>, path: string) => T): T {
  const path = `${labelsFile}.tested`;
  try {
    return use(new Set(existsSync(path) ? readFileSync(path, "utf8").split(/\s+/) : []), path);
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** The keys of the unlabelled questions that the look at `count` labels was fitted on, or any look. */
export function fittedBefore(labelsFile: string, count?: number): string[] {
  return withNotes(labelsFile, (noted) => [...noted]).flatMap((line) => {
    const [, at, key] = FIT_MARK.exec(line) ?? [];
    return key && (count === undefined || count === Number(at)) ? key : [];
  });
}

/**
 * The rows of the look at `count` labels: the `examples` that it tests, and any `spare` rows that it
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
  const keys = [...all.keys()];
  const labelled = keys.slice(0, run.examples.length);
  const tested = withNotes(labelsFile, (noted, path) => {
    // Those that earlier looks took, and then others at random.
    const hasLabel = new Set(labelled);
    const kept = [...noted].filter((key) => hasLabel.has(key)).slice(0, count);
    const added = labelled.filter((key) => !noted.has(key)).slice(0, count - kept.length);
    // A look that was taken without unlabelled rows must not gain them later.
    if (added.length === 0) return new Set(kept);

    const choosesRows =
      fittedBefore(labelsFile, count).length === 0 &&
      fitsOnUnlabelled(count, run.spare.length, target);
    const spare = choosesRows ? keys.slice(labelled.length).slice(0, UNLABELLED_TO_FIT.most) : [];
    const lines = [...spare.map((key) => `fit@${count}:${key}`), ...added];
    // A line break first, in case a kill cut the last line short.
    appendFileSync(path, `\n${lines.join("\n")}`);
    return new Set([...kept, ...added]);
  });

  const toFit = fittedBefore(labelsFile, count).filter((key) => !tested.has(key));
  const missing = toFit.filter((key) => !all.has(key)).length;
  if (missing > 0) {
    throw cannotCalibrate(
      `The run has lost ${whole(missing)} of the ${whole(toFit.length)} unlabelled questions that the test at ${whole(count)} labels was fitted on, and to test without them would be a second try. Put them back, or label enough for the next test.`,
    );
  }
  return {
    examples: labelled.filter((key) => tested.has(key)).map((key) => all.get(key)!),
    spare: toFit.map((key) => withoutLabel(all.get(key)!)),
  };
}

/** One that it has gained since would move the thresholds. */
function withoutLabel({ truth, isSkip, items, ...row }: Example): Example {
  return { ...row, items: items.map((item) => ({ ...item, right: null })) };
}
