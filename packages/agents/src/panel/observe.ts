import type { Verdict } from "@credalgraph/core";
import { describeChange, modelChanges } from "@credalgraph/core/internal";
import { KINDS } from "@credalgraph/core/kinds";
import type { RunnableConfig } from "@langchain/core/runnables";
import type { Ballot } from "../ballot/ballot.ts";
import type { PanelInput } from "../ballot/input.ts";
import { redact } from "../calls/redact.ts";
import { warn } from "../warn.ts";
import { audit } from "./audit.ts";
import type { VerdictContext } from "./options.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import type { Trace } from "./trace.ts";

/** One question, as it was put to a panel. */
export interface Asking {
  input: PanelInput;
  ballot: Ballot;
  config: RunnableConfig;
  trace: Trace | undefined;
}

/** Shows a final verdict to the trace and `onVerdict`, which can neither fail it nor make it wait. */
export function observe(panel: ResolvedPanel, verdict: Verdict, asking: Asking): void {
  asking.trace?.end(verdict, asking.input);
  warnIfUncertified(panel, verdict);
  const { onVerdict, members } = panel;
  if (!onVerdict) return;
  const tell = async () => onVerdict(verdict, contextOf(panel, verdict, asking));
  tell().catch((error) => {
    const secrets = members.flatMap((member) => member.secrets);
    warn("observer-failed", `onVerdict failed: ${redact(String(error), secrets)}`);
  });
}

function warnIfUncertified(
  { settings: { profile }, warnings }: ResolvedPanel,
  verdict: Verdict,
): void {
  if (!profile) return;
  const isNew = (message: string) => !warnings.has(message) && warnings.add(message);
  for (const message of modelChanges(profile, verdict.members).map(describeChange)) {
    if (isNew(message)) warn("model-changed", message);
  }
  const message = verdict.lapse?.message;
  if (message && isNew(message)) warn("certificate-void", message);
}

function contextOf(panel: ResolvedPanel, verdict: Verdict, asking: Asking): VerdictContext {
  const { input, ballot, config } = asking;
  const isOnOwnList = panel.choices?.candidates.join() === ballot.candidates.join();
  const candidates = input.candidates ?? (isOnOwnList ? panel.candidates : undefined);
  const reports = [...verdict.members];
  const hasOwnCandidates = KINDS[ballot.kind].frame(input) !== undefined;
  return {
    input: hasOwnCandidates ? input : { ...input, candidates },
    name: panel.name,
    settings: panel.settings,
    metadata: callersMetadata(config),
    audit: () => audit(panel, ballot, reports),
  };
}

const LANGCHAINS_OWN = /^(langgraph_|ls_|lc_|checkpoint_|__|versions$)/;

/** LangGraph copies `configurable` into the metadata, and that is where keys are passed. */
function callersMetadata({ metadata = {}, configurable = {} }: RunnableConfig) {
  const isCallers = ([key, value]: [string, unknown]) =>
    !LANGCHAINS_OWN.test(key) && (key === "thread_id" || configurable[key] !== value);
  return Object.fromEntries(Object.entries(metadata).filter(isCallers));
}
