import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { declines, introducesExample, introducesFinal, lastSentence, withdraws } from "./cues.ts";

/** One of the answers that a reply holds. `heading` is the key or the words that it stood under. */
export type Attempt<T> = { reading: Reading<T>; start: number; end: number; heading?: string };

/**
 * The answer that a reply stands by: its only one, one that it repeats, or a last one marked final.
 * `prose` is the reply outside its JSON, and `restates` says whether `part` adds nothing to `whole`.
 */
export function choose<T>(
  attempts: Attempt<T>[],
  prose: string,
  restates = (part: T, whole: T) => JSON.stringify(part) === JSON.stringify(whole),
): Reading<T> | undefined {
  const values: T[] = [];
  for (const { reading } of findIntended(attempts, prose)) {
    if (!reading.ok) return reading;
    values.push(reading.value);
  }
  if (values.length === 0) return undefined;
  const fullest = values.reduce((best, value) => (restates(value, best) ? best : value));
  if (values.every((value) => restates(value, fullest))) return accept(fullest);
  return refuse("Your reply holds answers that differ; send exactly one.");
}

/** The attempts from the last final one on; failing that, all but the examples that open the reply. */
function findIntended<T>(attempts: Attempt<T>[], prose: string): Attempt<T>[] {
  const ordered = attempts.toSorted((a, b) => a.start - b.start);
  const declined = declines(prose);
  if (withdraws(prose.slice(ordered.at(-1)?.end).trim(), declined)) return [];

  const roles = ordered.map(({ start, heading = "" }, at) => {
    const leads = [lastSentence(prose, ordered[at - 1]?.end ?? 0, start), heading.slice(-200)];
    if (leads.some((lead) => introducesExample(lead, declined))) return "example";
    return leads.some(introducesFinal) ? "final" : "plain";
  });
  const from = roles.includes("final") ? roles.lastIndexOf("final") : roles.indexOf("plain");
  return from < 0 ? [] : ordered.slice(from);
}
