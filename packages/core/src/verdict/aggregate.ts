import { checkFrame, type Frame } from "../belief/checks.ts";
import { InputError, quote } from "../errors.ts";
import { type Beliefs, rule } from "../gate/decide.ts";
import { type Gate, type GateOptions, resolveGate } from "../gate/gate.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { bits } from "../measures/entropy.ts";
import { mmiOf } from "../measures/mmi.ts";
import { exceeds, mean } from "../numbers.ts";
import { invalidOptions } from "../parse.ts";
import { pool } from "../profile/pool.ts";
import { gateOf, type Profile, weightedReports } from "../profile/profile.ts";
import { combine, distributionsOf } from "../reports/combine.ts";
import { resolveQuorum } from "../reports/quorum.ts";
import { isUsable, type Report } from "../reports/report.ts";
import { totalUsage } from "../reports/usage.ts";
import type { Verdict } from "./verdict.ts";

export interface Poll<Candidate extends string = string> extends Frame<Candidate> {
  members: readonly Report[];
  /** As in a verdict. */
  inputDigest?: string | undefined;
  merged?: Verdict["merged"];
}

export interface AggregateOptions {
  gate?: GateOptions | undefined;
  /** How many usable reports are needed. The default is every member. */
  quorum?: number | undefined;
  /** From `calibrate`. It brings its own gate, and needs every member that it gives weight. */
  profile?: Profile | undefined;
}

/**
 * Turns members' reports into a verdict. The panel, the graph nodes, the command and the server
 * all decide here.
 *
 * @example
 * aggregate({
 *   candidates: ["yes", "no"],
 *   members: [
 *     { id: "gpt", status: "ok", probabilities: [0.9, 0.1] },
 *     { id: "gemini", status: "ok", probabilities: [0.4, 0.6] },
 *   ],
 * }); // { status: "abstain", reason: "disagreement", mmi: 0.5, … }
 */
export function aggregate<const C extends string>(
  poll: Poll<C>,
  options: AggregateOptions = {},
): Verdict<C> {
  checkOptions(options);
  checkReports(poll?.members);
  return verdictOf(poll, options);
}

/** `aggregate`, for options and reports that are already checked. */
export function verdictOf<C extends string>(poll: Poll<C>, options: AggregateOptions): Verdict<C> {
  const gate = options.profile ? gateOf(options.profile, options.gate) : resolveGate(options.gate);
  const beliefs = beliefsIn(poll, gate, options);
  const stated = beliefs?.reported.kind === "credal" ? beliefs.reported : beliefs?.firstOrder;
  return Object.assign(beliefs ? rule(beliefs) : withoutReports(gate), {
    entropy: stated ? mean(Object.values(stated.members).map(bits)) : null,
    candidates: [...poll.candidates],
    noneOfThese: poll.noneOfThese ?? null,
    members: [...poll.members],
    usage: totalUsage(poll.members.map(({ usage }) => usage)),
    ...(poll.inputDigest !== undefined && { inputDigest: poll.inputDigest }),
    ...(poll.merged && { merged: poll.merged }),
  });
}

/** Whether the panel will abstain whatever its other members report. MMI only ever grows. */
export function mustAbstain(poll: Poll, gate: Gate): boolean {
  const beliefs = beliefsIn(poll, gate, {});
  if (!beliefs) return false;
  const { reported, firstOrder } = beliefs;
  // There a high MMI may yet turn out to be ambiguity.
  if (reported.kind === "possibility" && firstOrder) return false;
  const { value, exact } = mmiOf(reported);
  return exact && exceeds(reported.kind === "credal" ? value * gate.caution : value, gate.maxMmi);
}

function beliefsIn<C extends string>(
  poll: Poll<C>,
  gate: Gate,
  { quorum, profile }: AggregateOptions,
): Beliefs<C> | null {
  const asked = profile ? weightedReports(profile, poll.members) : poll.members;
  const usable = asked.filter(isUsable);
  // An open-ended question has no candidates if nobody proposed any.
  if (usable.length === 0 && poll.candidates?.length === 0) return null;
  const frame = checkFrame(poll);
  if (usable.length === 0) return null;

  const reported = combine(frame, usable);
  if (profile) {
    if (usable.length === asked.length) {
      return { reported, gate, hasQuorum: true, pooled: pool(profile, reported) };
    }
    return { reported, gate, hasQuorum: false };
  }
  const distributions = reported.kind === "credal";
  const needed = resolveQuorum(quorum, { members: asked.length, distributions });
  // A quorum excuses failures only. A member that was skipped might have disagreed.
  const hasQuorum = usable.length >= needed && asked.every(({ status }) => status !== "skipped");
  const hasFirstOrder = !distributions && usable.every(({ probabilities }) => probabilities);
  const firstOrder = hasFirstOrder ? distributionsOf(frame, usable) : undefined;
  return { reported, gate, hasQuorum, firstOrder };
}

function withoutReports(gate: Gate) {
  const outcome = { status: "unavailable", reason: "no-quorum", answer: null } as const;
  const measures = { mmi: null, mmiUpperBound: null, rawMmi: null };
  return { ...outcome, leader: null, contenders: [], ...measures, bounds: [], dissent: null, gate };
}

function checkOptions(options: AggregateOptions): void {
  const unknown = Object.keys(options).find((key) => !["gate", "quorum", "profile"].includes(key));
  if (unknown === undefined) return;
  const message = `aggregate has no option ${quote(unknown)}. Use gate, quorum or profile.`;
  throw invalidOptions(message);
}

function checkReports(reports: readonly Report[]): void {
  const invalid = (message: string) => new InputError("invalid-report", message);
  if (!Array.isArray(reports)) throw invalid("Give `members` as a list of reports.");
  checkLimit(reports.length, LIMITS.members, "members");
  const ids = new Set<string>();
  for (const report of reports) {
    if (typeof report?.id !== "string" || !["ok", "failed", "skipped"].includes(report.status)) {
      throw invalid('Give each report an id, and a status of "ok", "failed" or "skipped".');
    }
    if (ids.has(report.id)) throw invalid(`${quote(report.id)} reports twice. Use distinct ids.`);
    ids.add(report.id);
  }
}
