import { checkFrame } from "../belief/checks.ts";
import { checkOptionNames, invalidOptions, invalidReport, quote } from "../errors.ts";
import { checkCosts } from "../gate/costs.ts";
import { rule } from "../gate/decide.ts";
import type { Gate } from "../gate/gate.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import { bits } from "../measures/entropy.ts";
import { mean } from "../numbers.ts";
import { certificateOf } from "../profile/certificate.ts";
import { gateOf } from "../profile/profile.ts";
import { findLapse, type Lapse } from "../profile/scope.ts";
import { detailsOf, hasParts } from "../question/spec.ts";
import type { Report } from "../reports/report.ts";
import { totalUsage } from "../reports/usage.ts";
import { type WeighedItem, weighItems } from "./beliefs.ts";
import { followCascade } from "./cascade.ts";
import { despiteFailedRuns } from "./failed-runs.ts";
import { ONE_ITEM, type Shape } from "./items.ts";
import type { AggregateOptions, Poll } from "./poll.ts";
import type { Verdict } from "./verdict.ts";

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
  checkInput(poll, options);
  if (hasParts(poll))
    throw invalidOptions("This is a record. Give aggregate each of its `fields`.");
  return decideItems(ONE_ITEM, poll, options) as Verdict<C>;
}

export function checkInput(poll: Poll, options: AggregateOptions): void {
  checkOptionNames("aggregate", options, ["gate", "quorum", "profile", "costs", "onLapse"]);
  checkReports(poll?.members);
  // An open-ended question has no candidates if nobody proposed any.
  const hasFrame = options.costs && poll.candidates?.length !== 0;
  checkCosts(options.costs, hasFrame ? checkFrame(poll) : undefined);
}

/** The verdict on a question of any shape, for options and reports that are already checked. */
export function decideItems(shape: Shape, poll: Poll, options: AggregateOptions): Verdict {
  return despiteFailedRuns(poll, options, (each) => decideAsReported(shape, each, options));
}

function decideAsReported(shape: Shape, poll: Poll, options: AggregateOptions): Verdict {
  const { profile, costs } = options;
  const gate = gateOf(options);
  const staged = profile?.cascade && followCascade(poll, { shape, profile, gate, costs });
  const progress = staged && { gate, cascade: staged.progress };
  const weighed = staged?.items ?? weighItems(shape.items(poll, profile?.members), gate, options);
  const items = weighed.map((item) => {
    return { name: item.name, poll: Object.assign(itemVerdict(item, gate), progress) };
  });
  let verdict = Object.assign(shape.assemble(poll, items), progress);
  const lapse = profile?.certificate && findLapse(profile, poll, shape.scope(poll));
  if (lapse && options.onLapse !== "warn") {
    // A record that was not accepted keeps its own reason, but its accepted fields are withheld too.
    const { status, reason } = verdict;
    for (const item of items) withhold(item.poll, lapse);
    const outcome = status !== "accept" && { status, reason };
    verdict = Object.assign(shape.assemble(poll, items), progress, outcome);
  }
  verdict.certificate = lapse ? null : certificateOf(options);
  if (lapse) verdict.lapse = lapse;
  if (poll.framing) verdict.framing = poll.framing;
  if (poll.inputDigest !== undefined) verdict.inputDigest = poll.inputDigest;
  return verdict;
}

function withhold(item: Verdict, lapse: Lapse): void {
  if (item.status !== "accept") return;
  Object.assign(item, { status: "abstain", reason: "uncertified", answer: null, lapse });
}

/** It has no certificate, since a certificate counts whole questions. */
function itemVerdict({ poll, beliefs }: WeighedItem, gate: Gate): Verdict {
  const stated = beliefs?.reported.kind === "credal" ? beliefs.reported : beliefs?.firstOrder;
  return Object.assign(beliefs ? rule(beliefs) : withoutReports(gate), {
    entropy: stated ? mean(Object.values(stated.members).map(bits)) : null,
    candidates: [...poll.candidates],
    noneOfThese: poll.noneOfThese ?? null,
    members: [...poll.members],
    usage: totalUsage(poll.members.map(({ usage }) => usage)),
    certificate: null,
    ...(poll.merged && { merged: poll.merged }),
    ...(poll.listed && { listed: poll.listed }),
    ...detailsOf(poll, poll.members),
  });
}

function withoutReports(gate: Gate) {
  const outcome = { status: "unavailable", reason: "no-quorum", answer: null } as const;
  const measures = { mmi: null, mmiUpperBound: null, rawMmi: null };
  return { ...outcome, leader: null, contenders: [], ...measures, bounds: [], dissent: null, gate };
}

function checkReports(reports: readonly Report[]): void {
  if (!Array.isArray(reports)) throw invalidReport("Give `members` as a list of reports.");
  checkLimit(reports.length, LIMITS.members, "members");
  const ids = new Set<string>();
  for (const report of reports) {
    if (typeof report?.id !== "string" || !["ok", "failed", "skipped"].includes(report.status)) {
      throw invalidReport('Give each report an id, and a status of "ok", "failed" or "skipped".');
    }
    if (ids.has(report.id))
      throw invalidReport(`${quote(report.id)} reports twice. Use distinct ids.`);
    ids.add(report.id);
  }
}
