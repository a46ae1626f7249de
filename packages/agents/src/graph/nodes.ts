import type { Report, Verdict } from "@credalgraph/core";
import { InputError, nextMembers, quote } from "@credalgraph/core/internal";
import type { RunnableConfig } from "@langchain/core/runnables";
import { getConfig, task } from "@langchain/langgraph";
import type { Ballot } from "../ballot/ballot.ts";
import { type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import { finish, finishRecord } from "../panel/ask.ts";
import { AskLoop, pollOn } from "../panel/ask-loop.ts";
import { checkInput } from "../panel/check-input.ts";
import { openBallot } from "../panel/open-ballot.ts";
import type { ResolvedPanel } from "../panel/resolve-panel.ts";
import type { Step } from "../panel/step.ts";
import { during, loadTracing, startTrace, type Trace } from "../panel/trace.ts";
import { warn } from "../warn.ts";

type Nullable<T> = { [Key in keyof T]?: T[Key] | null };
/** A state may use the later fields' names for things of its own. */
type Asked = Nullable<Pick<PanelInput, "question" | "candidates" | "instructions" | "verify">> & {
  scale?: unknown;
  passAt?: unknown;
  compare?: unknown;
};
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

const checkpointed: Step = (name, work) => task(name, () => work(getConfig()))() as Promise<never>;

export function panelNodes(panel: ResolvedPanel, schema?: PanelInput["schema"]): PanelNodes {
  // Nodes of one step are handed the same ballot object, which lets one stop the others early.
  const loops = new WeakMap<Ballot, AskLoop>();
  const traces = new WeakMap<Ballot, Trace | undefined>();
  let hasWarned = false;
  const pollIn = (state: Voting) => pollOn(panel, ballotIn(state), state.reports ?? []);

  return {
    async ballot(state, config) {
      const checked = checkInput(panel, { ...inputIn(state), schema });
      await loadTracing(panel);
      const trace = startTrace(panel);
      const ballot = await during(trace, () =>
        openBallot(panel, checked, checkpointed, { signal: config?.signal }),
      );
      traces.set(ballot, trace);
      return { ballot, reports: null, verdict: null };
    },

    member(id) {
      const member = panel.members.find((each) => each.id === id);
      if (!member) {
        const ids = panel.members.map((each) => quote(each.id)).join(", ");
        throw new InputError(
          "invalid-graph",
          `The panel has no member ${quote(id)}. It has ${ids}.`,
        );
      }
      return async (state, config = {}) => {
        if (config.maxConcurrency === 1 && !hasWarned) warn("max-concurrency", DROPPED_NODES);
        hasWarned ||= config.maxConcurrency === 1;
        const ballot = ballotIn(state);
        await loadTracing(panel);
        // A run that resumes from a checkpoint has a span of its own.
        if (!traces.has(ballot)) traces.set(ballot, startTrace(panel));
        const loop =
          loops.get(ballot) ?? new AskLoop(panel, ballot, state.reports, traces.get(ballot));
        loops.set(ballot, loop);
        return { reports: [await loop.ask(member, config, checkpointed)] };
      };
    },

    next: (state) => nextMembers(pollIn(state), panel.settings),
    aggregator(state, config = {}) {
      const ballot = ballotIn(state);
      const input = {
        ...inputIn(state),
        question: state.question ?? ballot.question,
        ...(schema && { schema }),
      };
      const asking = { input, ballot, config, trace: traces.get(ballot) };
      if (!schema) return { verdict: finish(panel, pollIn(state), asking) };
      // Only `asNode` gives a schema, so no caller meets this promise.
      return finishRecord(panel, pollIn(state), asking).then((verdict) => ({ verdict })) as never;
    },
  };
}

const DROPPED_NODES =
  "With maxConcurrency: 1, LangGraph runs only the first of parallel nodes. If your members run in parallel, raise it, or use panel.asNode().";

/** The panel's input among a state's other fields. */
function inputIn(state: Asked): PanelInput {
  const { shape } = PanelInputSchema;
  const scale = state.scale ? shape.scale.safeParse(state.scale).data : undefined;
  return {
    question: state.question as PanelInput["question"],
    candidates: state.candidates ?? undefined,
    instructions: state.instructions ?? undefined,
    verify: state.verify ?? undefined,
    scale: scale as PanelInput["scale"],
    passAt: (scale && (state.passAt as number | null)) ?? undefined,
    compare: state.compare ? shape.compare.safeParse(state.compare).data : undefined,
  };
}

function ballotIn({ ballot }: Voting): Ballot {
  if (ballot) return ballot;
  const fix = "Put `...panelState` in the state, and run panel.nodes.ballot first.";
  throw new InputError("invalid-graph", `The state has no ballot. ${fix}`);
}
