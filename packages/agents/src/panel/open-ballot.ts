import type { Report } from "@credalgraph/core";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot, Topic } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import { mergeAnswers } from "../ballot/merge-answers.ts";
import { promptFor } from "../ballot/prompt.ts";
import type { Converse } from "../calls/converse.ts";
import { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import { readGroups } from "../replies/groups.ts";
import { labelOf } from "../replies/options.ts";
import type { CheckedInput } from "./check-input.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/** Runs one model's work. In a graph it is checkpointed, so that it never runs twice. */
export type Step = <T>(name: string, work: (config: RunnableConfig) => Promise<T>) => Promise<T>;

interface Proposal {
  answers: string[];
  /** What it cost, or why it failed. */
  report: Report;
}

/** Freezes the candidates. If the input has none, the members that can propose them do. */
export async function openBallot(
  panel: ResolvedPanel,
  checked: CheckedInput,
  step: Step,
): Promise<Ballot> {
  const { topic, choices, inputDigest } = checked;
  if (choices) return { ...topic, ...choices, inputDigest, proposers: [] };

  const proposers = panel.members
    .filter(({ propose }) => propose)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const proposals = await Promise.all(
    proposers.map((member) =>
      step("propose", (config) => proposalOf(panel, member, topic, config)),
    ),
  );
  let reports = proposals.map(({ report }) => report);
  let answers = mergeAnswers(
    proposals.map((proposal) => proposal.answers),
    panel.sameAnswer,
  );

  const soFar = reports.find(({ id }) => id === panel.mergeWith?.id);
  if (soFar?.status === "ok" && answers.length > 1) {
    const judged = await step("merge", (config) => judge(panel, topic, answers, soFar, config));
    answers = judged.answers;
    reports = reports.map((report) => (report === soFar ? judged.report : report));
  }
  const nothing = { candidates: [], descriptions: [], noneOfThese: null };
  return {
    ...topic,
    ...(answers.length > 0 ? choicesOf(answers, true) : nothing),
    inputDigest,
    proposers: reports,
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
  proposed: string[],
  soFar: Report,
  config: RunnableConfig,
): Promise<Proposal> {
  // The member still has to rate the list, so it may spend only half of what time it has left.
  const timeoutMs = (retry.timeoutMs + (soFar.latencyMs ?? 0)) / 2;
  const call = new MemberCall(mergeWith!, { ...retry, timeoutMs }, config, soFar);
  const answers = await mergeByJudgement(mergeWith!.converse!, call, topic, proposed).catch(
    () => proposed,
  );
  config.signal?.throwIfAborted();
  return { answers, report: { ...soFar, ...call.effort() } };
}

/** Keeps the first of each group of answers that a model judges to mean the same. */
async function mergeByJudgement(
  converse: Converse,
  call: MemberCall,
  topic: Topic,
  answers: readonly string[],
): Promise<string[]> {
  const options = answers.map((text, i) => ({ label: labelOf(i), text }));
  const prompt = promptFor(topic, {
    task: [
      "Group the candidates that are the same answer to the question in other words.",
      "Do not judge whether they are right. If in doubt, leave them apart.",
    ].join(" "),
    format:
      'Reply with one JSON object and nothing else, in this form:\n{"groups": [[<label>, <label>], …]}',
    options,
  });
  const groups = await converse(call, prompt, (reply) => readGroups(reply, options));
  const repeats = new Set(groups.flatMap((group) => group.toSorted((a, b) => a - b).slice(1)));
  return answers.filter((_, i) => !repeats.has(i));
}
