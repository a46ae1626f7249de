import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { CertificateTerms } from "@credalgraph/core/internal";
import { fileError } from "@credalgraph/runs/internal";
import type { Examples } from "./examples.ts";
import { questionKey } from "./seen.ts";
import { fitsOnUnlabelled, UNLABELLED_TO_FIT } from "./split.ts";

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
  const path = `${labelsFile}.tested`;
  const all = new Map(
    [...run.examples, ...run.spare].map((row) => [questionKey(row, row.asked), row]),
  );
  const keys = [...all.keys()];
  const labelled = keys.slice(0, run.examples.length);
  const fitMark = `fit@${count}:`;
  try {
    const noted = new Set(existsSync(path) ? readFileSync(path, "utf8").split(/\s+/) : []);
    // Those that earlier looks took, and then others at random.
    const hasLabel = new Set(labelled);
    const kept = [...noted].filter((key) => hasLabel.has(key)).slice(0, count);
    const added = labelled.filter((key) => !noted.has(key)).slice(0, count - kept.length);
    const tested = new Set([...kept, ...added]);

    // A look that was taken without unlabelled rows must not gain them later.
    const fitted = [...noted].filter((key) => key.startsWith(fitMark));
    const isNew = added.length > 0 && fitted.length === 0;
    const toNote =
      isNew && fitsOnUnlabelled(count, run.spare.length, target)
        ? keys
            .slice(labelled.length)
            .slice(0, UNLABELLED_TO_FIT.most)
            .map((key) => fitMark + key)
        : [];
    // A line break first, in case a kill cut the last line short.
    if (added.length > 0) appendFileSync(path, `\n${[...toNote, ...added].join("\n")}`);

    const toFit = [...fitted, ...toNote].map((mark) => mark.slice(fitMark.length));
    return {
      examples: labelled.filter((key) => tested.has(key)).map((key) => all.get(key)!),
      spare: toFit.flatMap((key) => (tested.has(key) ? [] : (all.get(key) ?? []))),
    };
  } catch (error) {
    throw fileError("write", path, error);
  }
}
