/** What a reply says, or one sentence that tells the model what to fix. */
export type Reading<T> = { ok: true; value: T } | { ok: false; problem: string };

export function accept<T>(value: T): Reading<T> {
  return { ok: true, value };
}

export function refuse(problem: string): Reading<never> {
  return { ok: false, problem };
}

/** A piece of the reply that is short and plain enough to put in a prompt or a log. */
export function excerpt(text: string): string {
  const start = text.slice(0, 16).replace(/[^\p{L}\p{N} .,%()+-]/gu, "?");
  return `"${start}${text.length > 16 ? "…" : ""}"`;
}
