import type { Poll, Report } from "@credalgraph/core";
import { asksEveryone, nextMembers, pollOf, shortlistOf } from "@credalgraph/core/internal";
import { KINDS } from "@credalgraph/core/kinds";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { withController } from "../calls/abort.ts";
import { ASKERS } from "../kinds/table.ts";
import type { Member } from "../members/member.ts";
import { askMember } from "./ask-member.ts";
import { comparerFor } from "./compare-answers.ts";
import { framingNow } from "./framing.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { directly, type Step } from "./step.ts";
import type { Trace } from "./trace.ts";

/** The poll so far. A cascade may never ask a member, so what it did as a proposer counts already. */
export function pollOn(panel: ResolvedPanel, opened: Ballot, reports: readonly Report[]): Poll {
  const { members, settings } = panel;
  const ballot = { ...opened, framing: framingNow(panel, opened.framing) };
  if (!settings.profile?.cascade) return pollOf(ballot, members, reports);
  const proposers = ballot.proposers.map((report): Report => {
    if (report.status !== "ok") return report;
    const { probabilities, samples, failedSamples, sampleError, ...effort } = report;
    return { ...effort, status: "skipped", reason: "not-yet-heard" };
  });
  return pollOf({ ...ballot, openEnded: KINDS[ballot.kind].isProposed }, members, [
    ...reports,
    ...proposers,
  ]);
}

/**
 * Asks the members that the schedule names, on one ballot, until it stops. A direct call uses `run`.
 * A graph takes the same steps from its nodes, so that each is checkpointed.
 */
export class AskLoop {
  readonly #panel: ResolvedPanel;
  #ballot: Ballot;
  readonly #trace: Trace | undefined;
  readonly #inFlight = new Map<string, AbortController | undefined>();
  #reports: readonly Report[];

  constructor(
    panel: ResolvedPanel,
    ballot: Ballot,
    reports: readonly Report[] = [],
    trace?: Trace,
  ) {
    this.#panel = panel;
    this.#ballot = ballot;
    this.#reports = reports;
    this.#trace = trace;
  }

  get poll(): Poll {
    return pollOn(this.#panel, this.#ballot, this.#reports);
  }

  /** The members to ask now, those in flight included. */
  next(): string[] {
    return nextMembers(this.poll, this.#panel.settings);
  }

  /** Asks one member, and cancels the others if that ends the schedule. Only `signal` rejects. */
  ask(member: Member, config: RunnableConfig, step?: Step): Promise<Report> {
    const ask = () => this.#askOnSchedule(member, config, step);
    const trace = this.#trace;
    return trace ? trace.during(() => trace.member(member, ask)) : ask();
  }

  #askOnSchedule(member: Member, config: RunnableConfig, step?: Step): Promise<Report> {
    // A graph wired by hand may ask a member again, or after the schedule has stopped.
    this.#reports = this.#reports.filter(({ id }) => id !== member.id);
    if (asksEveryone(this.#panel.settings)) return this.#ask(member, config, step);
    return withController(config.signal, async (controller) => {
      if (this.next().length === 0) controller.abort();
      const report = await this.#ask(member, config, step, controller);
      if (this.next().length === 0) for (const other of this.#inFlight.values()) other?.abort();
      return report;
    });
  }

  async #ask(
    member: Member,
    config: RunnableConfig,
    step = directly(config),
    controller?: AbortController,
  ) {
    this.#inFlight.set(member.id, controller);
    const own = controller ? { ...config, signal: controller.signal } : config;
    // A graph wired by hand takes no step between stages.
    const ballot = withShortlist(this.#panel, this.#ballot, this.#reports);
    const report = await askMember(this.#panel, ballot, member, own, step);
    config.signal?.throwIfAborted();
    this.#inFlight.delete(member.id);
    this.#reports = [...this.#reports, report];
    return report;
  }

  /** Resolves when the schedule has stopped, and nobody is in flight. */
  async run(config: RunnableConfig, onReport?: (report: Report) => void): Promise<void> {
    while (true) {
      this.#ballot = await ballotAfter(this.#panel, this.#ballot, this.#reports, config.signal);
      const next = this.next();
      if (next.length === 0) return;
      const members = this.#panel.members.filter(({ id }) => next.includes(id));
      await Promise.all(members.map((member) => this.ask(member, config).then(onReport)));
    }
  }
}

function withShortlist(panel: ResolvedPanel, ballot: Ballot, reports: readonly Report[]): Ballot {
  const { shortlist } = panel.settings;
  const shown =
    shortlist &&
    !ballot.shortlist &&
    shortlistOf(shortlist, pollOf(ballot, panel.members, reports));
  return shown ? { ...ballot, shortlist: shown } : ballot;
}

/** The ballot for the next stage. Whom to ask depends on which answers so far are the same, so this comes first. */
export async function ballotAfter(
  panel: ResolvedPanel,
  ballot: Ballot,
  reports: readonly Report[],
  signal: AbortSignal | undefined,
): Promise<Ballot> {
  const { mergeWordings } = ASKERS[ballot.kind];
  if (!mergeWordings) return withShortlist(panel, ballot, reports);
  const merged = await mergeWordings(pollOn(panel, ballot, reports), comparerFor(panel, signal));
  signal?.throwIfAborted();
  return { ...ballot, merged };
}
