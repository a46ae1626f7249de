import type { Poll, Report } from "@credalgraph/core";
import { pick } from "@credalgraph/core/helpers";
import { isUsable } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot, Topic } from "../ballot/ballot.ts";
import { frameOf, groupAnswers } from "../ballot/merge-answers.ts";
import { materialOf, promptFor } from "../ballot/prompt.ts";
import { readStoredGroups } from "../ballot/stored.ts";
import { asFirstOfGroup, byFrequency } from "../ballot/tally.ts";
import type { Converse } from "../calls/converse.ts";
import { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import { readGroups } from "../replies/groups.ts";
import { labelOf } from "../replies/options.ts";
import type { CheckedInput } from "./check-input.ts";
import { comparerFor } from "./compare-answers.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { reportOf, sampleSolvers } from "./sample-solvers.ts";
import type { Step } from "./step.ts";

const MOST_KEPT = 12;

interface Proposal {
  answers: string[];
  /** What it cost, or why it failed. */
  report: Report;
}

interface Opening {
  /** Those that reported in it have proposed already, and the others add to its list. */
  earlier?: Poll | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * Freezes the candidates. If the input has none, the members that can propose them do, and solvers
 * propose by answering.
 */
export async function openBallot(
  panel: ResolvedPanel,
  checked: CheckedInput,
  step: Step,
  { earlier, signal }: Opening = {},
): Promise<Ballot> {
  const { kind, topic, choices, inputDigest, framing } = checked;
  const sampling = () => {
    return { panel, topic, choices, step, signal, comparer: comparerFor(panel, signal) };
  };
  const able = (can: (member: Member) => unknown) =>
    panel.members.filter(can).sort((a, b) => (a.id < b.id ? -1 : 1));
  const solvers = able((member) => member.sampling);
  if (choices) {
    // Each round depends on all the solvers' answers, so they cannot be asked one by one later.
    const drawn =
      panel.settings.adaptive && choices.noneOfThese
        ? await sampleSolvers(solvers, sampling())
        : [];
    const proposers = drawn.map((each) => reportOf(each, choices));
    return { kind, ...topic, ...choices, inputDigest, framing, proposers };
  }

  // A long list might leave no room for the answers that it lacks.
  const kept = earlier && earlier.candidates.length <= MOST_KEPT ? earlier : undefined;
  const listed = kept?.candidates.slice(0, -1) ?? [];
  const usable = kept?.members.filter(isUsable) ?? [];
  const sampledBefore = (earlier?.members ?? []).filter(isUsable).flatMap((report) => {
    const failedBefore = pick(report, ["failedSamples", "sampleError"]);
    return report.samples
      ? [{ id: report.id, samples: report.samples, reports: [], failedBefore }]
      : [];
  });
  const on = sampling();
  const [proposals, fresh] = await Promise.all([
    Promise.all(
      able((member) => member.propose).map((member): Proposal | Promise<Proposal> =>
        usable.some(({ id }) => id === member.id)
          ? { answers: [], report: { id: member.id, status: "ok" } }
          : step("propose", (config) => proposalOf(panel, member, topic, config)),
      ),
    ),
    sampleSolvers(
      solvers.filter((member) => !sampledBefore.some(({ id }) => id === member.id)),
      on,
    ),
  ]);
  const drawn = [...sampledBefore, ...fresh];
  const lists = [
    ...listed.map((answer) => [answer]),
    ...drawn.map(({ samples }) => byFrequency(samples)),
    ...proposals.map(({ answers }) => answers),
  ];
  let groups = (await on.comparer.apply((isSame) => groupAnswers(lists, isSame))).map((group) => {
    const before = kept?.merged?.find(({ candidate }) => candidate === group[0])?.wordings ?? [];
    return [...new Set([...group, ...before])];
  });
  signal?.throwIfAborted();

  let reports = proposals.map(({ report }) => report);
  const soFar = reports.find(({ id }) => id === panel.mergeWith?.id);
  if (soFar?.status === "ok" && groups.length > Math.max(1, listed.length)) {
    const judged = await step("merge", (config) => judge(panel, topic, groups, soFar, config));
    groups = readStoredGroups(judged);
    reports = reports.map((report) => (report === soFar ? judged.report : report));
  }
  const frame = frameOf(groups);
  const solved = drawn.map((each) =>
    reportOf({ ...each, samples: asFirstOfGroup(each.samples, groups) }, frame),
  );
  const descriptions = frame.candidates.map(() => "");
  return {
    kind,
    ...topic,
    ...frame,
    descriptions,
    inputDigest,
    framing,
    proposers: [...reports, ...solved],
  };
}

async function proposalOf(
  panel: ResolvedPanel,
  member: Member,
  topic: Topic,
  config: RunnableConfig,
): Promise<Proposal> {
  const call = new MemberCall(member, panel.retry, config);
  try {
    const answers = await member.propose!(call, topic);
    return { answers, report: { id: member.id, status: "ok", ...call.effort() } };
  } catch (error) {
    config.signal?.throwIfAborted();
    return { answers: [], report: call.failed(error) };
  }
}

/** A judgement that fails merges nothing. That can only split the vote, never unite it. */
async function judge(
  { mergeWith, retry }: ResolvedPanel,
  topic: Topic,
  proposed: string[][],
  soFar: Report,
  config: RunnableConfig,
): Promise<{ groups: string[][]; report: Report }> {
  // The member still has to rate the list, so it may spend only half of what time it has left.
  const timeoutMs = (retry.timeoutMs + (soFar.latencyMs ?? 0)) / 2;
  const call = new MemberCall(mergeWith!, { ...retry, timeoutMs }, config, soFar);
  const groups = await mergeByJudgement(mergeWith!.converse!, call, topic, proposed).catch(
    () => proposed,
  );
  config.signal?.throwIfAborted();
  return { groups, report: { ...soFar, ...call.effort() } };
}

/** Joins the groups of wordings whose first ones a model judges to mean the same. */
async function mergeByJudgement(
  converse: Converse,
  call: MemberCall,
  topic: Topic,
  answers: readonly string[][],
): Promise<string[][]> {
  const options = answers.map(([text], i) => ({ label: labelOf(i), text: text! }));
  const prompt = promptFor(topic, {
    task: [
      "Group the candidates that are the same answer to the question in other words.",
      "Do not judge whether they are right. If in doubt, leave them apart.",
    ].join(" "),
    format:
      'Reply with one JSON object and nothing else, in this form:\n{"groups": [[<label>, <label>], …]}',
    options,
  });
  const material = materialOf(topic, options);
  const groups = await converse(call, prompt, (reply) => readGroups(reply, options, material));
  return answers.flatMap((_, i) => {
    const group = groups.find((each) => each.includes(i)) ?? [i];
    return group[0] === i ? [group.flatMap((k) => answers[k]!)] : [];
  });
}
