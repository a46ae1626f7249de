import type { Report } from "@credalgraph/core";
import { largest } from "@credalgraph/core/helpers";
import { type Sample, samplesNeeded, servedBy, totalUsage } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Topic } from "../ballot/ballot.ts";
import type { Choices } from "../ballot/choices.ts";
import { asFirstOfGroup, reportOnSamples, type Sampled, tally } from "../ballot/tally.ts";
import { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import { comparerFor } from "./compare-answers.ts";
import { type ResolvedPanel, slotsFor } from "./resolve-panel.ts";

/** One run of a solver: its answer, and what it cost or why it failed. */
type Run = { answer: Sample; report: Report };

/**
 * Runs the solvers as often as the schedule says: all at once, or adaptively in rounds. Each sample
 * is the candidate that it counts for or, with no `choices`, the answer as the solver wrote it.
 * The reports have no probabilities yet, since those need the final candidates.
 */
export async function sampleSolvers(
  panel: ResolvedPanel,
  solvers: readonly Member[],
  topic: Topic,
  choices: Choices | null,
  config: RunnableConfig,
  comparer = comparerFor(panel, config.signal),
): Promise<Sampled[]> {
  const runs = solvers.map((): Run[] => []);
  const answers = () => runs.map((own) => own.map(({ answer }) => answer));
  const tallied = () => comparer((isSame) => tally(answers(), choices, isSame));

  // Each run has its own clock. Asking again for a missing answer would hide that it was missing.
  async function runOnce(member: Member, own: RunnableConfig): Promise<Run> {
    const call = new MemberCall(member, { ...panel.retry, takesFirstReply: true }, own);
    const slots = choices ? slotsFor(panel, member, { ...topic, ...choices }) : [];
    try {
      const answer = await member.sampling!.draw(call, topic, slots);
      return { answer, report: { id: member.id, status: "ok", ...call.effort() } };
    } catch (error) {
      return { answer: null, report: call.failed(error) };
    }
  }

  while (!config.signal?.aborted) {
    // Only adaptive sampling goes by the answers so far.
    const soFar = panel.settings.adaptive ? await tallied() : { candidates: [], samples: [] };
    const sampled = solvers.map(({ sampling }, i) => {
      return { limit: sampling!.samples, samples: soFar.samples[i] ?? [] };
    });
    const depth = samplesNeeded(soFar, sampled, panel.settings);
    const round = solvers.flatMap((member, place) => {
      const drawn = runs[place]!.length;
      const length = Math.min(depth, member.sampling!.samples) - drawn;
      return Array.from({ length }, async (_, i) => {
        const name = `sample ${drawn + i + 1} of solver ${place + 1}`;
        // In the order in which they began, so that a quick answer has no advantage over a slow one.
        runs[place]![drawn + i] = await panel.step(name, config, (own) => runOnce(member, own));
      });
    });
    if (round.length === 0) break;
    await Promise.all(round);
  }

  const samples = choices ? (await tallied()).samples : answers();
  return solvers.map(({ id }, i) => summariseRuns(id, samples[i]!, runs[i]!));
}

/** A run that failed gave no answer. The solver has failed only if every run did. */
export function summariseRuns(id: string, samples: Sample[], runs: readonly Run[]): Sampled {
  const reports = runs.map(({ report }) => report);
  const usage = totalUsage(reports.map((report) => report.usage));
  const latencyMs = largest([0, ...reports.map((report) => report.latencyMs ?? 0)]);
  const effort = { attempts: usage.calls, latencyMs, usage, ...servedBy(reports) };
  const failure = reports.findLast((report) => report.status === "failed");
  const failedSamples = reports.flatMap(({ status }, i) => (status === "failed" ? [i] : []));
  if (failure && failedSamples.length === reports.length) return { ...failure, ...effort };
  const failed = failure && { failedSamples, sampleError: failure.error };
  return { id, status: "ok", samples, ...failed, ...effort };
}

/** `groups` are the wordings that count as one answer, where the answers made the candidates. */
export function withFrequencies(
  drawn: Sampled,
  offered: Pick<Choices, "candidates" | "noneOfThese">,
  groups: string[][] = [],
): Sampled {
  if (drawn.status === "failed") return drawn;
  const { id, status, samples, ...rest } = drawn;
  return { ...reportOnSamples(id, offered, asFirstOfGroup(samples!, groups)), ...rest };
}
