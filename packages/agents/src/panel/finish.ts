import type { Verdict } from "@credalgraph/core";
import { conclude, describeChange, modelChanges } from "@credalgraph/core/internal";
import { KINDS, verdictOf } from "@credalgraph/core/kinds";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { PanelInput } from "../ballot/input.ts";
import { ASKERS } from "../kinds/table.ts";
import type { AskLoop } from "./ask-loop.ts";
import { audit } from "./audit.ts";
import { warnOfFailure } from "./resolve-panel.ts";

type Asking = { input: PanelInput; config: RunnableConfig };

/**
 * Every final verdict of a panel is reached here, whether it was asked directly or in a graph. It is
 * shown to the trace and to `onVerdict`, which can neither fail it nor make it wait.
 */
export function finish(loop: AskLoop, asking: Asking, poll = loop.poll): Verdict {
  const { settings, shared } = loop.panel;
  const verdict = conclude(poll, settings);
  loop.trace?.end(verdict, asking.input);
  const changes = settings.profile ? modelChanges(settings.profile, verdict.members) : [];
  for (const change of changes) shared.warnOnce("model-changed", describeChange(change));
  if (verdict.lapse?.message) shared.warnOnce("certificate-void", verdict.lapse.message);
  tellObserver(loop, verdict, asking).catch((error) =>
    warnOfFailure(loop.panel, "observer-failed", "onVerdict failed", String(error)),
  );
  return verdict;
}

/** The same, after the caller's own checks. Observers see the value as JSON, before any transform. */
export async function checkAndFinish(loop: AskLoop, asking: Asking, poll = loop.poll) {
  const { check } = ASKERS[loop.ballot.kind];
  if (!check) return finish(loop, asking, poll);
  const { violations, output } = await check(verdictOf(poll, loop.panel.settings), asking.input);
  const verdict = finish(loop, asking, { ...poll, violations });
  return verdict.status === "accept" ? Object.assign(verdict, { value: output }) : verdict;
}

async function tellObserver(loop: AskLoop, verdict: Verdict, { input, config }: Asking) {
  const { panel, ballot } = loop;
  const { onVerdict, name, candidates: usual } = panel.options;
  if (!onVerdict) return;
  const isOnOwnList = panel.choices?.candidates.join() === ballot.candidates.join();
  const candidates = input.candidates ?? (isOnOwnList ? usual : undefined);
  const reports = [...verdict.members];
  const hasOwnCandidates = KINDS[ballot.kind].frame(input) !== undefined;
  await onVerdict(verdict, {
    input: hasOwnCandidates ? input : { ...input, candidates },
    name,
    settings: panel.settings,
    metadata: callersMetadata(config),
    audit: () => audit(loop, reports),
  });
}

const LANGCHAINS_OWN = /^(langgraph_|ls_|lc_|checkpoint_|__|versions$)/;

/** LangGraph copies `configurable` into the metadata, and that is where keys are passed. */
function callersMetadata({ metadata = {}, configurable = {} }: RunnableConfig) {
  const isCallers = ([key, value]: [string, unknown]) =>
    !LANGCHAINS_OWN.test(key) && (key === "thread_id" || configurable[key] !== value);
  return Object.fromEntries(Object.entries(metadata).filter(isCallers));
}
