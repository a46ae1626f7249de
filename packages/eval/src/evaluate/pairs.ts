import type { System } from "./systems.ts";

/** Two members, on the rows that both answered. */
export interface MemberPair {
  members: [string, string];
  /** The share of those rows on which both were wrong. */
  bothWrong: number;
  /** What that share would be if they erred independently. */
  byChance: number;
  /** Of their errors, from −1 to 1. */
  correlation: number;
}

/** Those that err together most come first. A member that is always right, or never, has no pair. */
export function memberPairs(systems: readonly System[]): MemberPair[] {
  const members = systems.filter(({ kind }) => kind === "member");
  const pairs = members.flatMap((a, i) => members.slice(i + 1).map((b) => pairOf(a, b)));
  return pairs
    .filter(({ correlation }) => Number.isFinite(correlation))
    .sort((a, b) => b.correlation - a.correlation);
}

function pairOf({ name: first, picks: a }: System, { name: second, picks: b }: System): MemberPair {
  const rows = a.answered.filter((row) => b.isAnswered[row]);
  const [p, q] = [a.errorOn(rows)!, b.errorOn(rows)!];
  const bothWrong =
    rows.reduce((both, row) => both + a.wrong[row]! * b.wrong[row]!, 0) / rows.length;
  const byChance = p * q;
  const correlation = (bothWrong - byChance) / Math.sqrt(p * (1 - p) * q * (1 - q));
  return { members: [first, second], bothWrong, byChance, correlation };
}
