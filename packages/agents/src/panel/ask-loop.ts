import { isDeepStrictEqual } from "node:util";
import type { Poll, Report } from "@credalgraph/core";
import { asksEveryone, nextMembers, pollOf, shortlistOf } from "@credalgraph/core/internal";
import { KINDS } from "@credalgraph/core/kinds";
import { sameAnswer } from "@credalgraph/core/text";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import { withController } from "../calls/abort.ts";
import { ASKERS } from "../kinds/table.ts";
import type { Member } from "../members/member.ts";
import { askMember } from "./ask-member.ts";
import { comparerFor } from "./compare-answers.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { frameMembers } from "./settings.ts";
import type { Trace } from "./trace.ts";

/**
 * Asks the members that the schedule names, on one ballot, until it stops. A direct call uses `run`.
 * A graph takes the same steps from its nodes, so that each is checkpointed.
 */
export class AskLoop {
  readonly panel: ResolvedPanel;
  readonly trace: Trace | undefined;
  ballot: Ballot;
  #reports: readonly Report[];
  readonly #inFlight = new Set<AbortController>();

  constructor(panel: ResolvedPanel, ballot: Ballot, reports: Report[] = [], trace?: Trace) {
    this.panel = panel;
    this.ballot = ballot;
    this.#reports = reports;
    this.trace = trace;
  }

  /** The poll so far. A cascade may never ask a member, so what it did as a proposer counts already. */
  get poll(): Poll {
    const { members, settings } = this.panel;
    const ballot = { ...this.ballot, framing: framingNow(this.panel, this.ballot) };
    if (!settings.profile?.cascade) return pollOf(ballot, members, this.#reports);
    const reports = [...this.#reports, ...ballot.proposers.map(asUnheard)];
    return pollOf({ ...ballot, openEnded: KINDS[ballot.kind].isProposed }, members, reports);
  }

  /** The members to ask now, those in flight included. */
  next(): string[] {
    return nextMembers(this.poll, this.panel.settings);
  }

  /** Resolves when the schedule has stopped, and nobody is in flight. */
  async run(config: RunnableConfig, onReport?: (report: Report) => void): Promise<void> {
    while (true) {
      const next = await this.openStage(config.signal);
      if (next.length === 0) return;
      const members = this.panel.members.filter(({ id }) => next.includes(id));
      await Promise.all(members.map((member) => this.ask(member, config).then(onReport)));
    }
  }

  /** Updates the ballot and gives the next members, who depend on which answers so far are the same. */
  async openStage(signal: AbortSignal | undefined): Promise<string[]> {
    const { mergeWordings } = ASKERS[this.ballot.kind];
    if (mergeWordings) {
      const hasOwnRule = (this.panel.options.sameAnswer ?? sameAnswer) !== sameAnswer;
      const comparer = hasOwnRule ? comparerFor(this.panel, signal) : undefined;
      const merged = await mergeWordings(this.poll, comparer);
      signal?.throwIfAborted();
      this.ballot = { ...this.ballot, merged };
    } else this.ballot = this.#withShortlist();
    return this.next();
  }

  /** Asks one member, and cancels the others if that ends the schedule. Only `signal` rejects. */
  ask(member: Member, config: RunnableConfig): Promise<Report> {
    const ask = () => this.#ask(member, config);
    return this.trace ? this.trace.member(member, ask) : ask();
  }

  #ask(member: Member, config: RunnableConfig): Promise<Report> {
    // A graph wired by hand may ask a member again, or after the schedule has stopped.
    this.#reports = this.#reports.filter(({ id }) => id !== member.id);
    const hear = async (own: RunnableConfig) => {
      // Such a graph never calls `openStage`, so the shortlist may be yet to make.
      const report = await askMember(this.panel, this.#withShortlist(), member, own);
      config.signal?.throwIfAborted();
      this.#reports = [...this.#reports, report];
      return report;
    };
    if (asksEveryone(this.panel.settings)) return hear(config);
    return withController(config.signal, async (controller) => {
      if (this.next().length === 0) controller.abort();
      this.#inFlight.add(controller);
      const report = await hear({ ...config, signal: controller.signal });
      this.#inFlight.delete(controller);
      if (this.next().length === 0) for (const other of this.#inFlight) other.abort();
      return report;
    });
  }

  #withShortlist(): Ballot {
    const { shortlist } = this.panel.settings;
    const shown = shortlist && !this.ballot.shortlist && shortlistOf(shortlist, this.poll);
    return shown ? { ...this.ballot, shortlist: shown } : this.ballot;
  }
}

function asUnheard(proposal: Report): Report {
  if (proposal.status !== "ok") return proposal;
  const { probabilities, samples, failedSamples, sampleError, ...effort } = proposal;
  return { ...effort, status: "skipped", reason: "not-yet-heard" };
}

/** A ballot's framing, with any lapse since. A checkpointed ballot may outlive its members. */
function framingNow({ settings, lapse }: ResolvedPanel, { framing }: Ballot) {
  if (!settings.profile?.certificate) return framing;
  const now = frameMembers(settings);
  const hasChanged = !isDeepStrictEqual(framing?.members ?? now, now);
  const found = hasChanged ? ({ cause: "members" } as const) : lapse?.();
  return found ? { ...framing, lapse: found } : framing;
}
