import type { Poll, Report } from "@credalgraph/core";
import { pick } from "@credalgraph/core/helpers";
import { isUsable, samplesIn } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot, Topic } from "../ballot/ballot.ts";
import { frameOf, groupAnswers } from "../ballot/merge-answers.ts";
import { materialOf, promptFor } from "../ballot/prompt.ts";
import { readStoredGroups } from "../ballot/stored.ts";
import { byFrequency } from "../ballot/tally.ts";
import { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import { labelOf, readGroups } from "../replies/index.ts";
import type { CheckedInput } from "./check-input.ts";
import { comparerFor } from "./compare-answers.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { sampleSolvers, summariseRuns, withFrequencies } from "./sample-solvers.ts";

const MOST_KEPT = 12;

const MERGING = {
  task: "Group the candidates that are the same answer to the question in other words. Do not judge whether they are right. If in doubt, leave them apart.",
  format:
    'Reply with one JSON object and nothing else, in this form:\n{"groups": [[<label>, <label>], …]}',
};

/**
 * Freezes the candidates. If the input has none, the members that can propose them do, and solvers
 * propose by answering. Those that reported in `earlier` have done so, and the others add to its list.
 */
export async function openBallot(
  panel: ResolvedPanel,
  { choices, ...topic }: CheckedInput,
  config: RunnableConfig,
  earlier?: Poll,
): Promise<Ballot> {
  const members = panel.members.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const solvers = members.filter(({ sampling }) => sampling);
  if (choices) {
    // Each round depends on all the solvers' answers, so they cannot be asked one by one later.
    const isInRounds = panel.settings.adaptive && choices.noneOfThese;
    const drawn = isInRounds ? await sampleSolvers(panel, solvers, topic, choices, config) : [];
    return { ...topic, ...choices, proposers: drawn.map((each) => withFrequencies(each, choices)) };
  }

  // A long list might leave no room for the answers that it lacks.
  const kept = earlier && earlier.candidates.length <= MOST_KEPT ? earlier : undefined;
  const listed = kept?.candidates.slice(0, -1) ?? [];
  const sampledBefore = (earlier?.members ?? []).filter(isUsable).flatMap((report) => {
    const failed = pick(report, ["failedSamples", "sampleError"]);
    return report.samples ? [{ ...summariseRuns(report.id, report.samples, []), ...failed }] : [];
  });
  const unsampled = solvers.filter((member) => !sampledBefore.some(({ id }) => id === member.id));
  const comparer = comparerFor(panel, config.signal);
  const proposalOf = (member: Member) =>
    kept?.members.some((report) => report.id === member.id && isUsable(report))
      ? { answers: [], report: { id: member.id, status: "ok" } as Report }
      : panel.step("propose", config, (own) => propose(panel, member, topic, own));
  const [proposals, sampled] = await Promise.all([
    Promise.all(members.filter((member) => member.propose).map(proposalOf)),
    sampleSolvers(panel, unsampled, topic, null, config, comparer),
  ]);
  const drawn = [...sampledBefore, ...sampled];
  const lists = [
    ...listed.map((answer) => [answer]),
    ...drawn.map((report) => byFrequency(samplesIn(report) ?? [])),
    ...proposals.map(({ answers }) => answers),
  ];
  let groups = (await comparer((isSame) => groupAnswers(lists, isSame))).map((group) => {
    const before = kept?.merged?.find(({ candidate }) => candidate === group[0])?.wordings ?? [];
    return [...new Set([...group, ...before])];
  });
  config.signal?.throwIfAborted();

  const reports = proposals.map(({ report }) => report);
  const judge = reports.find(({ id }) => id === panel.mergeWith?.id);
  if (judge?.status === "ok" && groups.length > Math.max(1, listed.length)) {
    const judged = await panel.step("merge", config, (own) =>
      merge(panel, topic, groups, judge, own),
    );
    groups = readStoredGroups(judged);
    reports[reports.indexOf(judge)] = judged.report;
  }
  const frame = frameOf(groups);
  const proposers = [...reports, ...drawn.map((each) => withFrequencies(each, frame, groups))];
  return { ...topic, ...frame, descriptions: frame.candidates.map(() => ""), proposers };
}

/** A member's answers, with what they cost or why it failed. */
async function propose(panel: ResolvedPanel, member: Member, topic: Topic, config: RunnableConfig) {
  const call = new MemberCall(member, panel.retry, config);
  try {
    const answers = await member.propose!(call, topic);
    return { answers, report: { id: member.id, status: "ok", ...call.effort() } as Report };
  } catch (error) {
    return { answers: [], report: call.failed(error) };
  }
}

/** Joins the groups of wordings whose first ones `mergeWith` judges to mean the same. */
async function merge(
  { mergeWith, retry }: ResolvedPanel,
  topic: Topic,
  proposed: string[][],
  soFar: Report,
  config: RunnableConfig,
): Promise<{ groups: string[][]; report: Report }> {
  // The member still has to rate the list, so it may spend only half of what time it has left.
  const timeoutMs = (retry.timeoutMs + (soFar.latencyMs ?? 0)) / 2;
  const call = new MemberCall(mergeWith!, { ...retry, timeoutMs }, config, soFar);
  const options = proposed.map(([text], i) => ({ label: labelOf(i), text: text! }));
  const prompt = promptFor(topic, { ...MERGING, options });
  const read = (reply: string) => readGroups(reply, options, materialOf(topic, options));
  // A judgement that fails merges nothing. That can only split the vote, never unite it.
  const joined = await mergeWith!.converse!(call, prompt, read).catch((): number[][] => []);
  const groups = proposed.flatMap((_, i) => {
    const group = joined.find((each) => each.includes(i)) ?? [i];
    return group[0] === i ? [group.flatMap((k) => proposed[k]!)] : [];
  });
  return { groups, report: { ...soFar, ...call.effort() } };
}
