import type { Poll, Report, Verdict } from "@credalgraph/core";
import { InputError } from "@credalgraph/core/helpers";
import { conclude, isUsable, totalUsage } from "@credalgraph/core/internal";
import { verdictOf, withQuestion } from "@credalgraph/core/kinds";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import type { PanelInput } from "../ballot/input.ts";
import { ASKERS } from "../kinds/table.ts";
import { AskLoop } from "./ask-loop.ts";
import { type CheckedInput, checkInput, choicesFor, kindFor } from "./check-input.ts";
import { isBySameModels } from "./framing.ts";
import { type Asking, observe } from "./observe.ts";
import { openBallot } from "./open-ballot.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { directly } from "./step.ts";
import { during, loadTracing, startTrace } from "./trace.ts";

/** The verdict so far, with the report that just arrived. The last update, the verdict, has none. */
export type PanelUpdate<Answer extends string = string> = Verdict<Answer> & { report?: Report };

export interface AskOptions {
  /** Reports on the same question that need not be asked for again. */
  earlier?: Poll | undefined;
  onUpdate?: ((update: PanelUpdate) => void) | undefined;
}

/** What the panel's graph does, without the graph: outside one, nothing needs a checkpoint. */
export async function askPanel(
  panel: ResolvedPanel,
  input: PanelInput,
  config: RunnableConfig,
  { earlier, onUpdate }: AskOptions,
): Promise<Verdict> {
  config.signal?.throwIfAborted();
  const checked = checkInput(panel, input);
  await loadTracing(panel);
  const trace = startTrace(panel);
  const isReusable = earlier && isOnSameInput(earlier, checked) && isBySameModels(panel, earlier);
  const before = isReusable ? earlier : undefined;
  const resumed = before && resumedBallot(checked, before);
  const ballot =
    resumed ??
    (await during(trace, () =>
      openBallot(panel, checked, directly(config), { earlier: before, signal: config.signal }),
    ));
  const isSameList = JSON.stringify(before?.candidates) === JSON.stringify(ballot.candidates);
  const kept = isSameList ? before!.members.filter(isUsable) : [];
  const isKept = (report: Report) => kept.some(({ id }) => id === report.id);
  const replaced = before?.members.filter((report) => !isKept(report)) ?? [];
  const spent = [...replaced, ...ballot.proposers.filter(isKept)];

  const loop = new AskLoop(panel, ballot, kept, trace);
  const soFar = () => withEarlierUsage(loop.poll, spent);
  await loop.run(
    config,
    onUpdate &&
      (({ id }) => {
        const verdict = verdictOf(soFar(), panel.settings);
        onUpdate({ ...verdict, report: verdict.members.find((report) => report.id === id)! });
      }),
  );
  return checkAndFinish(panel, soFar(), { input: withQuestion(input), ballot, config, trace });
}

/** Every final verdict of a panel is reached here, whether it was asked directly or in a graph. */
export function finish(panel: ResolvedPanel, poll: Poll, asking: Asking): Verdict {
  const verdict = conclude(poll, panel.settings);
  observe(panel, verdict, asking);
  return verdict;
}

/** The same, after the caller's own checks. Observers see the value as JSON, before any transform. */
export async function checkAndFinish(panel: ResolvedPanel, poll: Poll, asking: Asking) {
  const { check } = ASKERS[asking.ballot.kind];
  if (!check) return finish(panel, poll, asking);
  const { violations, output } = await check(verdictOf(poll, panel.settings), asking.input);
  const verdict = finish(panel, { ...poll, violations }, asking);
  return verdict.status === "accept" ? Object.assign(verdict, { value: output }) : verdict;
}

function isOnSameInput(earlier: Poll, { inputDigest }: CheckedInput): boolean {
  if (!Array.isArray(earlier.candidates) || !Array.isArray(earlier.members)) {
    throw new InputError("invalid-input", "Give resume an earlier verdict on the same input.");
  }
  return earlier.inputDigest === inputDigest;
}

/** The ballot that earlier reports answered, unless they must be asked for afresh. */
function resumedBallot(
  { kind, topic, choices, inputDigest, framing }: CheckedInput,
  earlier: Poll,
): Ballot | null {
  const { candidates } = earlier;
  if (choices && JSON.stringify(candidates) !== JSON.stringify(choices.candidates)) return null;
  if (!choices && needsNewProposals(earlier)) return null;
  const offered = choices ?? choicesOf(candidates.slice(0, -1), true);
  // What they spent on it is in the earlier reports.
  const proposers = choices ? [] : earlier.members.map(({ id }) => ({ id, status: "ok" as const }));
  return { kind, ...topic, ...offered, inputDigest, framing, merged: earlier.merged, proposers };
}

/** A member that failed may not have proposed, and the list would then hide its answer. */
function needsNewProposals({ candidates, members }: Poll): boolean {
  return candidates.length === 0 || members.some(({ status }) => status === "failed");
}

/** The calls that each member would get, at most, if no reply had to be asked for twice. */
export function plannedCalls(panel: ResolvedPanel, input: PanelInput, earlier?: Poll) {
  const proposes = !choicesFor(panel, input) && (!earlier || needsNewProposals(earlier));
  const hasReported = ({ id }: { id: string }) =>
    earlier?.members.some((report) => report.id === id && isUsable(report));
  return panel.members
    .filter((member) => proposes || !hasReported(member))
    .map((member) => {
      if (member.sampling)
        return { member, calls: hasReported(member) ? 0 : member.sampling.samples };
      const toPropose = Number(!hasReported(member)) + Number(member === panel.mergeWith);
      const opening = proposes && member.propose ? toPropose : 0;
      const ratings = ASKERS[kindFor(panel, input)].calls * (1 + Number(panel.settings.firstOrder));
      return { member, calls: opening + ratings };
    });
}

function withEarlierUsage(poll: Poll, spent: readonly Report[]): Poll {
  const members = poll.members.map((report) => {
    const earlier = spent.find(({ id }) => id === report.id)?.usage;
    if (!earlier) return report;
    const usage = totalUsage([earlier, report.usage]);
    return { ...report, attempts: usage.calls, usage };
  });
  return { ...poll, members };
}
