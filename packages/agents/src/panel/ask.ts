import { isDeepStrictEqual } from "node:util";
import type { Poll, Report, Verdict } from "@credalgraph/core";
import { invalidInput } from "@credalgraph/core/helpers";
import { isUsable, totalUsage } from "@credalgraph/core/internal";
import { verdictOf, withQuestion } from "@credalgraph/core/kinds";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import type { PanelInput } from "../ballot/input.ts";
import { ASKERS } from "../kinds/table.ts";
import { AskLoop } from "./ask-loop.ts";
import { type CheckedInput, checkInput, choicesFor, kindFor } from "./check-input.ts";
import { checkAndFinish } from "./finish.ts";
import { openBallot } from "./open-ballot.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { frameMembers } from "./settings.ts";
import { during, startTrace } from "./trace.ts";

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
  const trace = await startTrace(panel.options);
  const before = earlier && isReusable(panel, earlier, checked) ? earlier : undefined;
  const ballot =
    (before && resumedBallot(checked, before)) ??
    (await during(trace, () => openBallot(panel, checked, config, before)));
  const isSameList = isDeepStrictEqual(before?.candidates, ballot.candidates);
  const kept = isSameList ? before!.members.filter(isUsable) : [];
  const isKept = (report: Report) => kept.some(({ id }) => id === report.id);
  const replaced = before?.members.filter((report) => !isKept(report)) ?? [];
  const spent = [...replaced, ...ballot.proposers.filter(isKept)];

  const loop = new AskLoop(panel, ballot, kept, trace);
  await loop.run(config, ({ id }) => {
    if (!onUpdate) return;
    const verdict = verdictOf(withEarlierUsage(loop.poll, spent), panel.settings);
    onUpdate({ ...verdict, report: verdict.members.find((report) => report.id === id)! });
  });
  const asking = { input: withQuestion(input), config };
  return checkAndFinish(loop, asking, withEarlierUsage(loop.poll, spent));
}

/** Whether a poll is on this input and by this panel's models. A certificate needs that to be known. */
function isReusable({ settings }: ResolvedPanel, earlier: Poll, checked: CheckedInput): boolean {
  if (!Array.isArray(earlier.candidates) || !Array.isArray(earlier.members)) {
    throw invalidInput("Give resume an earlier verdict on the same input.");
  }
  if (earlier.inputDigest !== checked.inputDigest) return false;
  const [then, now] = [earlier.framing?.members, frameMembers(settings)];
  if (!then) return !settings.profile?.certificate;
  return earlier.members
    .filter(isUsable)
    .every(({ id }) => !Object.hasOwn(now, id) || isDeepStrictEqual(then[id], now[id]));
}

/** The ballot that earlier reports answered, unless they must be asked for afresh. */
function resumedBallot({ choices, ...topic }: CheckedInput, earlier: Poll): Ballot | null {
  const { candidates, members, merged } = earlier;
  if (choices && !isDeepStrictEqual(candidates, choices.candidates)) return null;
  if (!choices && needsNewProposals(earlier)) return null;
  // What they spent on proposing is in the earlier reports.
  const proposers = choices ? [] : members.map(({ id }) => ({ id, status: "ok" as const }));
  return { ...topic, ...(choices ?? choicesOf(candidates.slice(0, -1), true)), merged, proposers };
}

/** A member that failed may not have proposed, and the list would then hide its answer. */
function needsNewProposals({ candidates, members }: Poll): boolean {
  return candidates.length === 0 || members.some(({ status }) => status === "failed");
}

/** The calls that each member would get, at most, if no reply had to be asked for twice. */
export function plannedCalls(panel: ResolvedPanel, input: PanelInput, earlier?: Poll) {
  const proposes = !choicesFor(panel, input) && (!earlier || needsNewProposals(earlier));
  const ratings = ASKERS[kindFor(panel, input)].calls * (1 + Number(panel.settings.firstOrder));
  return panel.members.flatMap((member) => {
    const hasReported = earlier?.members.some((each) => each.id === member.id && isUsable(each));
    if (hasReported && !proposes) return [];
    if (member.sampling) return [{ member, calls: hasReported ? 0 : member.sampling.samples }];
    const toPropose = Number(!hasReported) + Number(member === panel.mergeWith);
    return [{ member, calls: ratings + (proposes && member.propose ? toPropose : 0) }];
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
