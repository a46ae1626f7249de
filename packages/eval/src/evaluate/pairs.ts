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
  const total = { rows: 0, a: 0, b: 0, both: 0 };
  for (let row = 0; row < a.wrong.length; row++) {
    if (!a.isAnswered[row] || !b.isAnswered[row]) continue;
    total.rows++;
    total.a += a.wrong[row]!;
    total.b += b.wrong[row]!;
    total.both += a.wrong[row]! * b.wrong[row]!;
  }
  const [p, q, bothWrong] = [total.a / total.rows, total.b / total.rows, total.both / total.rows];
  const byChance = p * q;
  const correlation = (bothWrong - byChance) / Math.sqrt(p * (1 - p) * q * (1 - q));
  return { members: [first, second], bothWrong, byChance, correlation };
}
