import { largest, sum } from "@credalgraph/core/helpers";
import { isUsable } from "@credalgraph/core/internal";
import { counted } from "../format.ts";
import type { Example } from "./examples.ts";
import { hash } from "./seen.ts";

/**
 * Without its question, a copy under a new id shows only in its reports. Votes and round numbers
 * coincide all the time, so a row is suspect only if chance would not give another with its numbers.
 */
export function suspectedCopies(examples: readonly Example[]): string[] {
  const numbersOf = ({ members }: Example) => members.filter(isUsable).map((m) => m.probabilities!);
  const bare = examples.filter((row) => row.questionHash === null && numbersOf(row).every(Boolean));
  // Copies have the same total. That is quick to check, and rules out most runs.
  const totalOf = (row: Example) => sum(numbersOf(row).map(largest));
  if (bare.length - new Set(bare.map(totalOf)).size < examples.length / 2) return [];
  // Members agree on the answer because it is right, so only how sure each was can tell.
  const levels = bare.map(({ members }) =>
    members.filter(isUsable).map(({ id, probabilities }) => `${id} ${Math.max(...probabilities!)}`),
  );
  const counts = new Map<string, number>();
  for (const level of levels.flat()) counts.set(level, (counts.get(level) ?? 0) + 1);
  const byChance = (row: string[]) =>
    row.reduce((rows, level) => (rows * counts.get(level)!) / bare.length, bare.length);
  const telling = bare.filter((_, i) => byChance(levels[i]!) < 1);
  const distinct = new Set(telling.map((row) => hash([row.items[0]!.right, numbersOf(row)])));
  const copies = telling.length - distinct.size;
  if (copies < examples.length / 2) return [];
  return [
    `${counted(copies, "row")} have exactly the reports of another. If they are copies of one question, they overstate the evidence: give copies one id, or add \`question\`.`,
  ];
}
