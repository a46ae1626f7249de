import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { fileError } from "@credalgraph/runs/internal";
import type { Example } from "./examples.ts";
import { questionKey } from "./seen.ts";

/**
 * The `count` examples that a look tests: those that earlier runs took, and then others at random.
 * It notes them beside the labels before any is tested. So a look stays the same test however
 * labels are added or sorted and however the run grows, and repeating it is no second try.
 */
export function testedLabels(labelsFile: string, examples: Example[], count: number): Example[] {
  const path = `${labelsFile}.tested`;
  const keys = examples.map((example) => questionKey(example, example.asked));
  try {
    const noted = new Set(existsSync(path) ? readFileSync(path, "utf8").split(/\s+/) : []);
    const present = new Set(keys);
    const kept = [...noted].filter((key) => present.has(key)).slice(0, count);
    const added = keys.filter((key) => !noted.has(key)).slice(0, count - kept.length);
    // A line break first, in case a kill cut the last line short.
    if (added.length > 0) appendFileSync(path, `\n${added.join("\n")}`);
    const tested = new Set([...kept, ...added]);
    return examples.filter((_, i) => tested.has(keys[i]!));
  } catch (error) {
    throw fileError("write", path, error);
  }
}
