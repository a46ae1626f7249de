import type { Report } from "@credalgraph/core";
import { largest } from "@credalgraph/core/helpers";
import type { FailedReport, Sample, UsableReport } from "@credalgraph/core/internal";
import { samplesNeeded, servedBy, totalUsage } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Topic } from "../ballot/ballot.ts";
import type { Choices } from "../ballot/choices.ts";
import type { Comparer } from "../ballot/comparer.ts";
import { layOut } from "../ballot/layout.ts";
import { reportOnSamples, tally } from "../ballot/tally.ts";
import { MemberCall } from "../calls/member-call.ts";
import type { Member } from "../members/member.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { seatOf } from "./seating.ts";
import type { Step } from "./step.ts";

/** One run of a solver: its answer, and what it cost or why it failed. */
interface Run {
  answer: Sample;
  report: Report;
}

/** A solver's runs, each as the candidate that it counts for. */
interface Drawn {
  id: string;
  samples: Sample[];
  reports: Report[];
  /** Of runs that a resume takes from an earlier report. */
  failedBefore?: Pick<UsableReport, "failedSamples" | "sampleError">;
}

interface Sampling {
  panel: ResolvedPanel;
  topic: Topic;
  /** Null if the answers are to be the candidates. They are then given as the solvers wrote them. */
  choices: Choices | null;
  comparer: Comparer;
  step: Step;
  signal: AbortSignal | undefined;
}

/** Runs the solvers as often as the schedule says: all at once, or adaptively in rounds. */
export async function sampleSolvers(solvers: readonly Member[], on: Sampling): Promise<Drawn[]> {
  const { panel, choices, comparer, step, signal } = on;
  const drawing = solvers.map((member) => {
    return { member, limit: member.sampling!.samples, runs: [] as Run[] };
  });
  const answers = () => drawing.map(({ runs }) => runs.map(({ answer }) => answer));
  const tallied = () => comparer.apply((isSame) => tally(answers(), choices, isSame));
  const needed = async () => {
    const { samples, ...frame } = await tallied();
    const sampled = drawing.map(({ limit }, i) => ({ limit, samples: samples[i]! }));
    return samplesNeeded(frame, sampled, panel.settings);
  };

  const unsampled = drawing.map(({ limit }) => ({ limit, samples: [] }));
  const drawUpTo = (depth: number) =>
    drawing.flatMap(({ member, limit, runs }, place) => {
      const drawn = runs.length;
      const length = signal?.aborted ? 0 : Math.min(depth, limit) - drawn;
      return Array.from({ length }, async (_, i) => {
        const name = `sample ${drawn + i + 1} of solver ${place + 1}`;
        // In the order in which they began, so that a quick answer has no advantage over a slow one.
        runs[drawn + i] = await step(name, (config) => runOnce(member, on, config));
      });
    });
  let round = drawUpTo(samplesNeeded({ candidates: [] }, unsampled, panel.settings));
  while (round.length > 0) {
    await Promise.all(round);
    round = panel.settings.adaptive ? drawUpTo(await needed()) : [];
  }

  const samples = choices ? (await tallied()).samples : answers();
  return drawing.map(({ member, runs }, i) => {
    return { id: member.id, samples: samples[i]!, reports: runs.map(({ report }) => report) };
  });
}

/** Each run has its own clock. Asking again for a missing answer would hide that it was missing. */
async function runOnce(member: Member, on: Sampling, config: RunnableConfig): Promise<Run> {
  const { panel, topic, choices, signal = config.signal } = on;
  const own = signal ? { ...config, signal } : config;
  const call = new MemberCall(member, { ...panel.retry, takesFirstReply: true }, own);
  const { seat, seed } = seatOf(panel, member);
  const slots = choices ? layOut({ ...topic, ...choices }, seat, seed) : [];
  try {
    const answer = await member.sampling!.draw(call, topic, slots);
    return { answer, report: { id: member.id, status: "ok", ...call.effort() } };
  } catch (error) {
    // A graph that is being stopped must not save this as the run's result.
    config.signal?.throwIfAborted();
    return { answer: null, report: call.failed(error) };
  }
}

/** A run that failed gave no answer. The solver has failed only if every run did. */
export function reportOf(
  drawn: Drawn,
  offered: Pick<Choices, "candidates" | "noneOfThese">,
): UsableReport | FailedReport {
  const { id, samples, reports } = drawn;
  const failures = reports.filter((report): report is FailedReport => report.status === "failed");
  const failure = failures.at(-1);
  const effort = effortOf(drawn);
  if (failure && failures.length === reports.length) return { ...failure, ...effort };
  const report = reportOnSamples(id, offered, samples);
  const failedSamples = reports.flatMap(({ status }, i) => (status === "failed" ? [i] : []));
  const failed = failure ? { failedSamples, sampleError: failure.error } : drawn.failedBefore;
  return { ...report, ...failed, ...effort };
}

function effortOf({ reports }: Drawn) {
  const usage = totalUsage(reports.map((report) => report.usage));
  const latencyMs = largest([0, ...reports.map((report) => report.latencyMs ?? 0)]);
  return { attempts: usage.calls, latencyMs, usage, ...servedBy(reports) };
}
