import { limitExceeded } from "./errors.ts";

export const LIMITS = {
  candidates: 1000,
  members: 100,
  promptCandidates: 100,
  /** Of a question or a reply. */
  textBytes: 2 ** 20,
  /** Of a question's files together, which in base64 must still fit in a line. */
  fileBytes: 10 * 2 ** 20,
  /** Of a line in a file, or a request's body. */
  lineBytes: 16 * 2 ** 20,
} as const;

export function checkLimit(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  throw limitExceeded(`There are ${count} ${things}, and the limit is ${limit}. Use fewer.`);
}
