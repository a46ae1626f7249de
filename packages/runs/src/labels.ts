import { sameAnswer } from "@credalgraph/agents/offline";
import { InputError, quote } from "@credalgraph/core/internal";
import { located } from "./files/file-error.ts";

/** Text with its case, its spacing and its Unicode form set aside. */
export function folded(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The one candidate that a typed label means, if there is one. An exact match comes first. */
export function matchLabel(label: string, candidates: readonly string[]): string | undefined {
  if (candidates.includes(label)) return label;
  if (candidates.includes(label.trim())) return label.trim();
  const wanted = folded(label);
  const alike = candidates.filter((candidate) => folded(candidate) === wanted);
  return alike.length === 1 ? alike[0] : undefined;
}

/** A JSON scalar as text, since people write ids and labels as numbers and booleans too. */
export function scalarText(value: unknown): string | undefined {
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : undefined;
}

export function idText(value: unknown): string {
  // JSON.parse has already rounded such a number, and it would name another row.
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  const id = isRounded ? undefined : scalarText(value);
  if (id !== undefined) return id;
  throw new InputError("invalid-file", "The id is neither text nor a short number. Quote it.");
}

type Offered = { candidates: readonly string[]; noneOfThese?: string | null | undefined };

/** Refuses a right answer that is no candidate. Only beside none-of-these may it be off the list. */
export function checkLabel(
  label: string,
  { candidates, noneOfThese }: Offered,
  code: string,
): string {
  if (noneOfThese || candidates.length === 0 || candidates.includes(label)) return label;
  const shown = candidates.slice(0, 6).map(quote).join(", ") + (candidates.length > 6 ? ", …" : "");
  throw new InputError(code, `The answer ${quote(label)} is not a candidate. Use one of ${shown}.`);
}

/**
 * The candidate that a right answer means. Where members proposed the candidates, it may be worded
 * differently, or be missing: then none-of-these is right. Null if nobody proposed anything.
 */
export function rightCandidate(row: Offered & { id: string }, answer: string): string | null {
  const { candidates, noneOfThese } = row;
  if (candidates.includes(answer)) return answer;
  try {
    checkLabel(answer, row, "invalid-run");
  } catch (error) {
    throw located(`Row ${quote(row.id)}`, error);
  }
  return candidates.find((each) => sameAnswer(each, answer)) ?? noneOfThese ?? null;
}
