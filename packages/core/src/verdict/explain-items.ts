import { printable, quoteSome } from "../errors.ts";
import type { Verdict } from "./verdict.ts";

const NAMES_SHOWN = 8;

/** What became of a record or a text. `explain` tells the same of each item's verdict. */
export function explainItems(verdict: Verdict): string {
  const { status, answer, fields = {}, claims, unsure = [] } = verdict;
  if (status === "unavailable") return "Unavailable: too few members reported";
  const held = status === "clarify" ? "Needs clarifying" : "Abstained";
  if (claims) {
    if (answer === "no claim") return 'Accepted "no claim": the text asserts nothing';
    const count = (each: string | null) =>
      claims.filter((claim) => claim.verdict.answer === each).length;
    return `${answer ? `Accepted "${answer}"` : held}: ${count("supported")} of ${claims.length - count("no claim")} claims supported, ${count("unsupported")} unsupported and ${count(null)} unsure`;
  }
  const names = Object.keys(fields);
  if (status === "accept")
    return `Accepted ${names.length > 1 ? `all ${names.length} fields` : "the field"}`;
  const accepted = names.filter(
    (name) => fields[name]!.status === "accept" && !unsure.includes(name),
  );
  return `${held}: unsure of ${quoteSome(unsure, NAMES_SHOWN)}, with ${accepted.length} of ${names.length} accepted`;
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
