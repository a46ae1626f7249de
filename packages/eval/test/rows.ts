import type { Report } from "@credalgraph/core";
import { seededRandom } from "@credalgraph/core/helpers";
import type { RunRow } from "../../runs/src/rows/run-row.ts";

/** A question whose right answer is "yes". Each member gives its probability of that, or fails. */
export function yesRow(
  id: string | number,
  chances: Record<string, number | null>,
  fields: Partial<RunRow> = {},
): RunRow {
  const members = Object.entries(chances).map(([member, chance]): Report => {
    if (chance !== null) return { id: member, status: "ok", probabilities: [chance, 1 - chance] };
    return { id: member, status: "failed", error: { code: "timeout", message: "Too slow." } };
  });
  return { id: String(id), candidates: ["yes", "no"], answer: "yes", members, ...fields };
}

/**
 * Yes-or-no questions, and members that each see the answer through their own noise. One of skill 0
 * guesses, and `lean` moves them all towards "yes".
 */
export function simulatedRows(
  length: number,
  skills: Record<string, number>,
  { seed = 0, lean = 0 } = {},
): RunRow[] {
  const random = seededRandom(seed);
  const noise = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  return Array.from({ length }, (_, i) => {
    const isYes = random() < 0.5;
    const chances = Object.entries(skills).map(([id, skill]) => {
      const logOdds = (isYes ? skill : -skill) + noise() + lean;
      return [id, 1 / (1 + Math.exp(-logOdds))];
    });
    const fields = { question: `Question ${seed}.${i}`, answer: isYes ? "yes" : "no" };
    return yesRow(i, Object.fromEntries(chances), fields);
  });
}

/** The rows as the text of a compact run. */
export function compact(rows: readonly RunRow[]): string {
  const stated = (report: Report) => [
    report.id,
    report.status === "ok" ? report.probabilities : null,
  ];
  const lines = rows.map((row) => ({
    ...row,
    members: Object.fromEntries(row.members.map(stated)),
  }));
  return lines.map((line) => JSON.stringify(line)).join("\n");
}
