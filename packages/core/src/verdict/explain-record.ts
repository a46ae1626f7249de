import { printable, quoteSome } from "../errors.ts";
import type { Verdict } from "./verdict.ts";

const NAMES_SHOWN = 8;

/** What became of a record. `explain` tells the same of each field's verdict. */
export function explainRecord(record: Verdict): string {
  const { status, fields = {}, unsure = [], members } = record;
  const count = Object.keys(fields).length;
  const failed = members.flatMap((report) =>
    report.status === "failed" ? printable(`${report.id} failed: ${report.error?.code}`) : [],
  );
  const without = failed.length > 0 ? ` (${failed.join("; ")})` : "";
  if (status === "accept")
    return `Accepted ${count > 1 ? `all ${count} fields` : "the field"}${without}.`;
  if (status === "unavailable") return `Unavailable: too few members reported${without}.`;

  const accepted = Object.keys(fields).filter(
    (name) => fields[name]!.status === "accept" && !unsure.includes(name),
  );
  const opening = status === "clarify" ? "Needs clarifying" : "Abstained";
  return `${opening}: unsure of ${quoteSome(unsure, NAMES_SHOWN)}, with ${accepted.length} of ${count} accepted${without}.`;
}

/** Why a field is unsure although the members agree on it. Undefined for any other field. */
export function objectionTo({ fields = {}, unsure, violations }: Verdict, name: string) {
  const { status = "accept", answer, listed } = fields[name] ?? {};
  if (status !== "accept" || !unsure?.includes(name)) return undefined;
  if (listed && answer === "incomplete") return "The members think that an item is missing.";
  const violation = violations?.find(
    ({ answers }) => Object.hasOwn(answers, name) && (answer ?? answers[name]) === answers[name],
  );
  return printable(`The schema refuses it: ${violation?.message ?? "a value is required"}.`);
}
