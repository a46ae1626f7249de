import { printable } from "../errors.ts";
import type { Verdict } from "./verdict.ts";

/** What became of a text. `explain` tells the same of each claim's verdict. */
export function explainClaims({ status, answer, claims = [], members }: Verdict): string {
  const count = (answer: string | null) =>
    claims.filter(({ verdict }) => verdict.answer === answer).length;
  const failed = members.flatMap((report) =>
    report.status === "failed" ? printable(`${report.id} failed: ${report.error?.code}`) : [],
  );
  const without = failed.length > 0 ? ` (${failed.join("; ")})` : "";
  if (status === "unavailable") return `Unavailable: too few members reported${without}.`;
  if (answer === "no claim") return `Accepted "no claim": the text asserts nothing${without}.`;
  const held = status === "clarify" ? "Needs clarifying" : "Abstained";
  return `${answer ? `Accepted "${answer}"` : held}: ${count("supported")} of ${claims.length - count("no claim")} claims supported, ${count("unsupported")} unsupported and ${count(null)} unsure${without}.`;
}
