// Adaptive sampling: solvers are sampled in rounds, until more runs are unlikely to change the verdict.

import type { Frame } from "../belief/checks.ts";
import { invalidOptions, quote } from "../errors.ts";
import { rule } from "../gate/decide.ts";
import { resolveGate } from "../gate/gate.ts";
import { defined } from "../json.ts";
import { largest, sum } from "../numbers.ts";
import type { GateSettings } from "../profile/profile.ts";
import { distributionsOf } from "../reports/combine.ts";
import type { Report } from "../reports/report.ts";
import { frequencies, type Sample, samplesIn } from "../reports/samples.ts";
import { scaledUsage } from "../reports/usage.ts";
import type { Poll } from "../verdict/poll.ts";

export interface AdaptiveOptions {
  /** By how many runs one answer must lead before sampling may stop. The default is 3. */
  lead?: number | undefined;
}

export interface SamplingRules extends GateSettings {
  /** Samples solvers in rounds, and stops once more runs are unlikely to change the verdict. */
  adaptive?: boolean | AdaptiveOptions | undefined;
}

/** A solver's runs so far, each as the candidate that it counts for, and the most that it may take. */
interface Sampled {
  samples: readonly Sample[];
  limit: number;
}

const DEFAULT_LEAD = 3;

/** Undefined if every sample is to be drawn. */
export function resolveAdaptive({ adaptive, profile }: SamplingRules) {
  if (adaptive === undefined || adaptive === false) return undefined;
  const { lead = DEFAULT_LEAD, ...unknown } = adaptive === true ? {} : { ...adaptive };
  const isOptions = ["boolean", "object"].includes(typeof adaptive) && adaptive !== null;
  if (!isOptions || Object.keys(unknown).length > 0) {
    throw invalidOptions("Give adaptive as true, or as { lead: 3 }.");
  }
  if (!Number.isInteger(lead) || lead < 2) {
    throw invalidOptions(`The adaptive lead is ${quote(lead)}. Give a whole number, 2 or more.`);
  }
  if (profile) {
    throw invalidOptions("A profile was fitted on all of each solver's samples. Remove adaptive.");
  }
  return { lead };
}

/**
 * How many runs each solver should have, up to its limit. It goes through the rounds until one
 * settles the verdict or lacks a run, so a full log gives the number at which a live panel stopped.
 */
export function samplesNeeded(frame: Frame, solvers: readonly Sampled[], rules: SamplingRules) {
  const most = largest([0, ...solvers.map(({ limit }) => limit)]);
  const adaptive = resolveAdaptive(rules);
  if (!adaptive) return most;
  let depth = 0;
  while (depth < most) {
    if (solvers.some(({ samples, limit }) => samples.length < Math.min(depth, limit))) break;
    const drawn = solvers.map((each) => ({ ...each, samples: each.samples.slice(0, depth) }));
    const { leader, lead } = standings(frame, drawn);
    if (lead >= adaptive.lead && isSettled(frame, drawn, leader, rules)) break;
    // A round is the fewest runs that could give the lead, and they are drawn side by side.
    const open = solvers.filter(({ limit }) => limit > depth).length;
    depth += Math.max(1, Math.ceil((adaptive.lead - lead) / open));
  }
  return Math.min(depth, most);
}

/** A run that gave no candidate counts for the runner-up, so it never brings the stop nearer. */
function standings({ candidates, noneOfThese }: Frame, solvers: readonly Sampled[]) {
  const runs = solvers.flatMap(({ samples }) => samples);
  const answers = candidates.filter((candidate) => candidate !== noneOfThese);
  const votes = answers.map((answer) => runs.filter((run) => run === answer).length);
  const [first = 0, second = 0] = votes.toSorted((a, b) => b - a);
  const unanswered = runs.length - sum(votes);
  return { leader: answers[votes.indexOf(first)]!, lead: first - second - unanswered };
}

/** The gate accepts, or would not even if every run that is left gave the leader. */
function isSettled(frame: Frame, solvers: Sampled[], leader: string, rules: SamplingRules) {
  const [gate, costs] = [resolveGate(rules.gate), rules.costs];
  const accepts = (runsOf: (solver: Sampled) => readonly Sample[]) => {
    const stated = solvers.map((solver) => ({ probabilities: frequencies(frame, runsOf(solver)) }));
    const reported = distributionsOf(frame, stated);
    return rule({ reported, gate, costs, hasQuorum: true }).status === "accept";
  };
  const atBest = ({ samples, limit }: Sampled) => [
    ...samples,
    ...Array<Sample>(limit - samples.length).fill(leader),
  ];
  return accepts(({ samples }) => samples) || !accepts(atBest);
}

/** A recorded poll without the runs that adaptive sampling would not have drawn. */
export function withSamplesNeeded(poll: Poll, rules: SamplingRules): Poll {
  if (!resolveAdaptive(rules)) return poll;
  const solvers = poll.members.flatMap((report) => {
    const samples = samplesIn(report);
    return samples ? [{ samples, limit: samples.length }] : [];
  });
  const depth = samplesNeeded(poll, solvers, rules);
  const members = poll.members.map((report): Report => {
    const recorded = samplesIn(report);
    if (report.status !== "ok" || !recorded || recorded.length <= depth) return report;
    const failedSamples = report.failedSamples?.filter((place) => place < depth);
    const samples = recorded.slice(0, depth);
    // Runs are not billed apart, so each is taken to have cost the same.
    const usage = report.usage && scaledUsage(report.usage, depth / recorded.length);
    const effort = defined({ failedSamples, usage, attempts: usage?.calls });
    return { ...report, probabilities: frequencies(poll, samples), samples, ...effort };
  });
  return { ...poll, members };
}
