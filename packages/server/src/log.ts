import { messageOf, printable } from "@credalgraph/core/helpers";

export type Log = (subject: string, problem: unknown) => void;

const QUIET_MS = 30_000;

/** Writes at most one line on a subject every half minute, since an outage fails every query. */
export function quietLog(write: (line: string) => void): Log {
  const lastWritten = new Map<string, number>();
  return (subject, problem) => {
    if (Date.now() - (lastWritten.get(subject) ?? 0) < QUIET_MS) return;
    lastWritten.set(subject, Date.now());
    write(printable(`${subject}: ${messageOf(problem)}`));
  };
}
