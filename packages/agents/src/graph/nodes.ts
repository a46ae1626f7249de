import type { Report, Verdict } from "@credalgraph/core";
import { cached, invalidGraph, pick, quote } from "@credalgraph/core/helpers";
import { KINDS } from "@credalgraph/core/kinds";
import type { RunnableConfig } from "@langchain/core/runnables";
import { getConfig, task } from "@langchain/langgraph";
import type { z } from "zod";
import type { Ballot } from "../ballot/ballot.ts";
import { type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import { readStoredBallot } from "../ballot/stored.ts";
import { AskLoop } from "../panel/ask-loop.ts";
import { checkInput } from "../panel/check-input.ts";
import { checkAndFinish, finish } from "../panel/finish.ts";
import { openBallot } from "../panel/open-ballot.ts";
import type { ResolvedPanel } from "../panel/resolve-panel.ts";
import { during, startTrace, type Trace } from "../panel/trace.ts";

type Nullable<T> = { [Key in keyof T]?: T[Key] | null };
/** A state may use these names for things of its own. */
type MayBeOwn = Partial<Record<"scale" | "passAt" | "compare" | "ground", unknown>>;
type Asked = Nullable<Pick<PanelInput, "question" | "candidates" | "instructions" | "verify">> &
  MayBeOwn;
type Voting = { ballot?: Ballot | undefined; reports?: Report[] };

export interface PanelNodes {
  /**
   * Runs first. Checks the state's `question` and any other fields of an input, gathers proposals
   * for an open-ended question, and clears what the last question left on this thread.
   */
  ballot(
    state: Asked,
    config?: RunnableConfig,
  ): Promise<{ ballot: Ballot; reports: null; verdict: null }>;
  /** The node that asks one member. A failure is a report, so it never ends the run. */
  member(id: string): (state: Voting, config?: RunnableConfig) => Promise<{ reports: Report[] }>;
  /** The ids of the members to ask now, for a conditional edge. None means that it is time to decide. */
  next(state: Voting): string[];
  /** Runs last. No quorum excuses a member that was not asked. */
  aggregator(state: Voting & Asked, config?: RunnableConfig): { verdict: Verdict };
}

const checkpointed: ResolvedPanel["step"] = (name, { signal }, work) =>
  task(name, async () => {
    const config = getConfig();
    const result = await work({ ...config, signal: signal ?? config.signal });
    // A graph that is being stopped must not save a cancelled call as the step's result.
    config.signal?.throwIfAborted();
    return result;
  })() as Promise<never>;

/** `fixed` holds the fields of the input that stay out of the state, since they may hold code. */
export function panelNodes(direct: ResolvedPanel, fixed: Partial<PanelInput> = {}) {
  const panel = { ...direct, step: checkpointed };
  // Nodes of one step are handed the same ballot object, which lets one stop the others early.
  const loops = new WeakMap<Ballot, AskLoop | Promise<AskLoop>>();
  const traces = new WeakMap<Ballot, Trace | undefined>();
  const loopIn = (state: Voting) =>
    new AskLoop(panel, ballotIn(state), state.reports ?? [], traces.get(state.ballot!));
  const askingIn = (state: Voting & Asked, config: RunnableConfig = {}) => {
    const question = state.question || ballotIn(state).question;
    return { input: { ...inputIn(state), question, ...fixed }, config };
  };

  const nodes: PanelNodes = {
    async ballot(state, config = {}) {
      const checked = checkInput(panel, { ...inputIn(state), ...fixed });
      const trace = await startTrace(panel.options);
      const ballot = await during(trace, () => openBallot(panel, checked, config));
      traces.set(ballot, trace);
      return { ballot, reports: null, verdict: null };
    },

    member(id) {
      const member = panel.members.find((each) => each.id === id);
      if (!member) {
        const ids = panel.members.map((each) => quote(each.id)).join(", ");
        throw invalidGraph(`The panel has no member ${quote(id)}. It has ${ids}.`);
      }
      return async (state, config = {}) => {
        if (config.maxConcurrency === 1) panel.shared.warnOnce("max-concurrency", DROPPED_NODES);
        const ballot = ballotIn(state);
        const loop = await cached(loops, ballot, async () => {
          // A run that resumes from a checkpoint has a span of its own.
          if (!traces.has(ballot)) traces.set(ballot, await startTrace(panel.options));
          return loopIn(state);
        });
        if (!ballot.shortlist) checkTurn(loop, id);
        return { reports: [await loop.ask(member, config)] };
      };
    },

    next: (state) => loopIn(state).next(),
    aggregator: (state, config) => ({ verdict: finish(loopIn(state), askingIn(state, config)) }),
  };

  /** The aggregator of our own graph. It runs after each stage, and decides after the last. */
  async function afterStage(state: Voting & Asked, config: RunnableConfig) {
    const loop = loopIn(state);
    const next = await loop.openStage(config.signal);
    if (next.length === 0) return { verdict: await checkAndFinish(loop, askingIn(state, config)) };
    const { ballot, trace } = loop;
    if (trace) traces.set(ballot, trace);
    // Members' nodes are given no reports, and their loop needs them to know when to stop.
    loops.set(ballot, loop);
    return ballot === state.ballot ? {} : { ballot };
  }

  return { nodes, afterStage };
}

/** A member that is wired beside a shortlist's embedders would never have a list to rate. */
function checkTurn(loop: AskLoop, id: string): void {
  const { shortlist } = loop.panel.settings;
  if (!shortlist || shortlist.members.includes(id)) return;
  const awaited = loop.next().find((each) => shortlist.members.includes(each));
  if (awaited === undefined) return;
  const fault = `${quote(id)} runs before ${quote(awaited)} has made the shortlist`;
  throw invalidGraph(`${fault}. Put its node after the embedders' nodes.`);
}

const DROPPED_NODES =
  "With maxConcurrency: 1, LangGraph runs only the first of parallel nodes. If your members run in parallel, raise it, or use panel.asNode().";

/** The panel's input among a state's other fields. */
function inputIn(state: Asked): PanelInput {
  const given = Object.fromEntries(Object.entries(state).filter(([, value]) => value !== null));
  const shapes: Partial<Record<string, z.ZodType>> = PanelInputSchema.shape;
  // A field of another shape is the state's own, which only shares the name.
  const ofKinds = Object.values(KINDS).flatMap(({ inputs }) => {
    const [first = ""] = inputs;
    return first in given && shapes[first]?.safeParse(given[first]).success ? inputs : [];
  });
  return pick(given, ["question", "candidates", "instructions", "verify", ...ofKinds]) as never;
}

function ballotIn({ ballot }: Voting): Ballot {
  if (ballot) return readStoredBallot(ballot);
  const fix = "Put `...panelState` in the state, and run panel.nodes.ballot first.";
  throw invalidGraph(`The state has no ballot. ${fix}`);
}
