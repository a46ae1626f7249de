import type { Interval } from "../belief/gamble.ts";
import { printable, quote } from "../errors.ts";
import { gatedBounds } from "../gate/threshold.ts";
import { clamp, sum, TOLERANCE } from "../numbers.ts";
import { describeLapse } from "../profile/describe-lapse.ts";
import { nameInOrder } from "../reports/orders.ts";
import { isUsable, type Statement } from "../reports/report.ts";
import { explainItems } from "./explain-items.ts";
import type { Verdict } from "./verdict.ts";

/** What was decided and why, in plain words that are safe to print. */
export function explain(verdict: Verdict): string {
  const { lapse } = verdict;
  const why = lapse && printable(lapse.message ?? describeLapse(lapse));
  return why ? `${explainRuling(verdict)} ${why}` : explainRuling(verdict);
}

function explainRuling(verdict: Verdict): string {
  if (verdict.lapse && verdict.reason === "uncertified") {
    return `Abstained: ${verdict.leader === null ? "the result" : quote(verdict.leader)} is not certified.`;
  }
  if (verdict.fields || verdict.claims) return `${explainItems(verdict)}${failuresIn(verdict)}.`;
  const { cascade, expectedScore } = verdict;
  const score = expectedScore && `The expected score is ${span(expectedScore)}.`;
  const ruling = `${outcome(verdict)}${failuresIn(verdict)}.`;
  return [ruling, score, cascade && whyItStopped(verdict)].filter(Boolean).join(" ");
}

/** A cost or a score, in whatever unit it has. */
export function amount(value: number, extraDigits = 0): string {
  const whole = Math.floor(Math.log10(Math.abs(value))) + 1;
  return String(Number(value.toPrecision(clamp(whole, 3, 15) + extraDigits)));
}

function outcome(verdict: Verdict): string {
  const { gate, leader, members, cascade, threshold } = verdict;
  const lower = gatedBounds(verdict).find(({ candidate }) => candidate === leader)?.lower ?? 0;
  const minLower = threshold?.minLower ?? gate.minLower;
  const near = threshold?.tolerance ? `within ${threshold.tolerance} of ` : "";
  const likely = near ? `likely to be ${near}the right level` : "likely";
  const decimals = (fewest: number) => (x: number, more: number) => x.toFixed(fewest + more);
  const [mmi, maxMmi] = apart(verdict.mmi ?? 0, gate.maxMmi, decimals(2));
  const isScore = threshold?.uncalibrated;
  const [least, needed] = apart(lower, minLower, isScore ? decimals(3) : percentAtLeast);
  const score = `its score, which ranks questions and is no probability, is ${least}`;

  switch (verdict.reason) {
    case "confident":
      if (verdict.expectedCosts) {
        return `Accepted ${quote(leader)}: ${stakes(verdict, "it")}, and MMI ${mmi} is within the limit of ${maxMmi}`;
      }
      if (cascade?.reference !== undefined) {
        const chance =
          cascade.stop === "last-stage" ? "" : `at least ${least} likely to be ${near}`;
        return `Accepted ${quote(leader)}: it is ${chance}the answer of ${printable(cascade.reference)}, which is agreement, not accuracy`;
      }
      return `Accepted ${quote(leader)}: ${isScore ? score : `it is at least ${least} ${likely}`} (${needed} is needed), and MMI ${mmi} is within the limit of ${maxMmi}`;
    case "disagreement":
      return `Abstained: ${disagreement(verdict)}, so MMI ${mmi} is over the limit of ${maxMmi}`;
    case "imprecise":
      return `Abstained: the members' own doubt gives MMI ${mmi}, over the limit of ${maxMmi}`;
    case "none-of-these":
      return "Abstained: the members find it likeliest that no candidate is right";
    case "ambiguous":
      return `Needs clarifying: the members agree that no answer reaches ${percent(gate.clarifyBelow)}, and ${list(favouritesFirst(verdict), "and")} remain in play${verdict.expectedCosts ? `; ${stakes(verdict)}` : ""}`;
    case "low-confidence":
      if (verdict.expectedCosts) return `Abstained: ${stakes(verdict)}`;
      return lower >= minLower
        ? `Abstained: ${quote(leader)} is tied with another candidate, or a member's own distribution prefers one`
        : `Abstained: ${quote(leader)} leads, but ${isScore ? score : `may be only ${least} ${likely}`}, and ${needed} is needed`;
    case "uncertified":
      return `Abstained: ${quote(leader)} leads, but the profile certifies no error rate for that answer, so it is never accepted`;
    case "no-quorum": {
      const usable = members.filter(({ status }) => status === "ok").length;
      return `Unavailable: ${usable} of ${members.length} members reported, which is too few`;
    }
  }
}

/** The gate ranks by lower probability, which would bury an answer that only one member favours. */
function favouritesFirst({ contenders, bounds }: Verdict): string[] {
  const uppers = new Map(bounds.map(({ candidate, upper }) => [candidate, upper]));
  return [...contenders].sort((a, b) => uppers.get(b)! - uppers.get(a)!);
}

/** The cheapest answer beside abstaining. */
function stakes(
  { expectedCosts = [], leader }: Verdict,
  subject = `the cheapest answer, ${quote(leader)},`,
): string {
  const worst = (answer: string | null) => expectedCosts.find((e) => e.answer === answer)!.upper;
  const [answering, abstaining] = apart(worst(leader), worst(null), amount);
  return `${subject} has an expected cost of up to ${answering}, against ${abstaining} for abstaining`;
}

function span({ lower, upper }: Interval): string {
  return [...new Set([amount(lower), amount(upper)])].join(" to ");
}

function whyItStopped({ cascade, members, status, expectedCosts }: Verdict): string {
  const { stage, stages, stop } = cascade!;
  const place = `stage ${stage} of ${stages}`;
  if (stop === null) return `The cascade waits at ${place}.`;
  if (stop === "missing-report") return `The cascade stopped at ${place}, for want of a report.`;
  const skipped = members.filter((report) => report.status === "skipped").map(({ id }) => id);
  if (skipped.length === 0) return `The cascade reached ${place}.`;
  const change =
    status === "accept" || expectedCosts ? "change that" : "make any answer sure enough";
  const why = stop === "last-stage" ? "" : `, being unlikely to ${change}`;
  return `The cascade stopped at ${place}, and did not need ${list(skipped, "and")}${why}.`;
}

function disagreement({ dissent, members, candidates }: Verdict): string {
  if (!dissent) return "the fitted pool is unsure";
  const stated = new Map<string, Statement>();
  for (const report of members.filter(isUsable)) {
    const orders = report.byOrder ?? [report];
    for (const [i, each] of orders.entries()) stated.set(nameInOrder(report.id, i), each);
  }
  const isInEvent = (_: number, i: number) => dissent.event.includes(candidates[i]!);
  const chance = (id: string) =>
    percent(sum(stated.get(id)?.probabilities?.filter(isInEvent) ?? []));
  const { event, high, low } = dissent;
  return `${printable(high)} gives ${list(event, "or")} ${chance(high)} and ${printable(low)} only ${chance(low)}`;
}

function failuresIn({ members }: Verdict): string {
  const failures = members.flatMap((report) =>
    report.status === "failed" ? printable(`${report.id} failed: ${report.error?.code}`) : [],
  );
  return failures.length > 0 ? ` (${failures.join("; ")})` : "";
}

function list(items: readonly string[], word: "and" | "or"): string {
  const named = items.slice(0, items.length > 4 ? 3 : 4).map(quote);
  if (items.length > named.length) named.push(`${items.length - named.length} more`);
  return named.length < 2
    ? named.join("")
    : `${named.slice(0, -1).join(", ")} ${word} ${named.at(-1)}`;
}

export function percent(value: number, digits = 0): string {
  return `${Math.max(0, 100 * value).toFixed(digits)}%`;
}

/** Rounded down, since "at least 100%" must not be said of 0.996. */
function percentAtLeast(value: number, digits: number): string {
  const steps = 100 * 10 ** digits;
  return percent(Math.floor((value + TOLERANCE) * steps) / steps, digits);
}

/** Shows enough digits that a value never reads the same as the limit that it missed. */
function apart(value: number, limit: number, show: (x: number, digits: number) => string) {
  const digits = [0, 1, 2, 3].find((n) => show(value, n) !== show(limit, n)) ?? 0;
  return [show(value, digits), show(limit, digits)];
}
