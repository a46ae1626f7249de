import type { Panel, PanelInput } from "@credalgraph/agents";
import type { Usage, Verdict } from "@credalgraph/core";
import { priced, sum, totalUsage } from "@credalgraph/core/internal";
import { estimateUsage, hasPrices, tokensIn } from "../spending/prices.ts";

/** Round figures for our prompts, and for replies that do not think aloud. */
const TOKENS = { prompt: 200, reply: 10, perCandidate: 8, rationale: 60 };
const PROPOSED_CANDIDATES = 5;

/** What a question will likely take if no reply has to be asked for twice. */
export function estimate(panel: Panel, asked: PanelInput, earlier: Verdict | undefined): Usage {
  const { question, candidates, verify, instructions = panel.settings.instructions } = asked;
  const count = panel.choicesFor(asked)?.candidates.length ?? PROPOSED_CANDIDATES;
  const input = TOKENS.prompt + tokensIn([instructions, question, candidates, verify]);
  const output =
    TOKENS.reply + count * TOKENS.perCandidate + (panel.settings.rationale ? TOKENS.rationale : 0);
  const planned = panel.plannedCalls(asked, earlier);
  return total(
    panel,
    planned.map(({ member, calls }) => estimateUsage(member, calls, { input, output })),
  );
}

/** What a question took this time. A resumed verdict's usage includes the earlier one's. */
export function spentOn(panel: Panel, verdict: Verdict, earlier?: Verdict): Usage {
  const parts = panel.members.map(({ id, price }) => {
    const [now, before] = [verdict, earlier].map((each) =>
      totalUsage([each?.members.find((report) => report.id === id)?.usage]),
    ) as [Usage, Usage];
    const used = {
      calls: now.calls - before.calls,
      inputTokens: now.inputTokens - before.inputTokens,
      outputTokens: now.outputTokens - before.outputTokens,
    };
    return priced(used, price);
  });
  return total(panel, parts);
}

function total({ members }: Panel, parts: Usage[]): Usage {
  const cost = hasPrices(members) ? sum(parts.map((part) => part.cost ?? 0)) : null;
  return { ...totalUsage(parts), cost };
}
