import type { Panel, PanelInput } from "@credalgraph/agents";
import type { Member, MeteredAudit } from "@credalgraph/agents/internal";
import { likeShortlist, tokensIn } from "@credalgraph/agents/offline";
import type { Usage, Verdict } from "@credalgraph/core";
import { pick, sum } from "@credalgraph/core/helpers";
import { hasParts, specOf, totalUsage, usageSince } from "@credalgraph/core/internal";
import { CELL_NAMES, itemsOf } from "@credalgraph/core/kinds";
import { chargeFor, estimateUsage, hasPrices, type TokensPerCall } from "../spending/prices.ts";

/** Round figures for our prompts, and for replies that do not think aloud. */
const TOKENS = {
  prompt: 200,
  reply: 10,
  perCandidate: 8,
  rationale: 60,
  solution: 500,
  perField: 25,
  /** Ten items of four fields. */
  perList: 1000,
};
const PROPOSED_CANDIDATES = 5;

/** The chance that a cascade asks a member for its rating. */
export type Chance = (id: string) => number;

/** What a question will take if no reply has to be asked for twice: by default, at the most. */
export function estimate(
  panel: Panel,
  asked: PanelInput,
  earlier: Verdict | undefined,
  chanceOf: Chance = () => 1,
): Usage {
  const tokens = tokensPerCall(panel, asked);
  // Solvers answer such a question before any stage begins.
  const isOpenEnded = !panel.choicesFor(asked);
  const parts = panel.plannedCalls(asked, earlier).map(({ member, calls }) => {
    const chance = chanceOf(member.id);
    const likely = member.sampling ? calls * (isOpenEnded ? 1 : chance) : calls - 1 + chance;
    return estimateUsage(member, likely, tokensFor(member, asked, tokens));
  });
  return total(panel, parts);
}

/** What it will take, once, to embed the examples that members have not yet learned. */
export function toLearn(panel: Panel): Usage {
  const parts = panel.members.map((member) => {
    const input = (member.price && member.tokensToLearn?.()) || 0;
    return { ...estimateUsage(member, 1, { input, output: 0 }), calls: 0 };
  });
  return total(panel, parts);
}

/** What a member used on a question. */
export type Spending = MeteredAudit["spent"][number] & { input: PanelInput };

/** What a question took this time. A resumed verdict's usage includes the earlier one's. */
export function spentOn(panel: Panel, input: PanelInput, verdict: Verdict, earlier?: Verdict) {
  const usageIn = (each: Verdict | undefined, { id }: Member) =>
    each?.members.find((report) => report.id === id)?.usage;
  return panel.members.map((member): Spending => {
    const usage = usageSince(usageIn(verdict, member), usageIn(earlier, member));
    return { ...member, usage, input };
  });
}

/** Their total, with the estimate for any call that reported no tokens. */
export function billFor(panel: Panel, spendings: readonly Spending[]): Usage {
  const parts = spendings.map(({ usage, input, ...member }) => {
    const tokens = () => tokensFor(member, input, tokensPerCall(panel, input));
    return { ...usage, cost: chargeFor(member, usage, tokens) };
  });
  return total(panel, parts);
}

/** A solver writes a solution, and an embedder is sent the question alone. */
function tokensFor(member: Partial<Member>, asked: PanelInput, usual: TokensPerCall) {
  if (member.sampling) return { ...usual, output: TOKENS.solution };
  return member.examples ? { input: tokensIn(asked.question), output: 0 } : usual;
}

function tokensPerCall(panel: Panel, asked: PanelInput): TokensPerCall {
  const { question, candidates, instructions = panel.settings.instructions } = asked;
  const choices = panel.choicesFor(asked);
  const listed = choices?.levels ?? choices;
  const shown = listed && likeShortlist(listed, panel.settings.shortlist);
  const count = shown ? shown.candidates.length : PROPOSED_CANDIDATES;
  const offered = shown === listed ? candidates : [shown?.candidates, shown?.descriptions];
  const items = choices && hasParts(choices) ? itemsOf({ ...choices, members: [] }) : [];
  const fields = items.length * TOKENS.perField;
  const ofKind = Object.values({ ...specOf(choices ?? {}), ...pick(asked, CELL_NAMES) });
  const input = TOKENS.prompt + fields + tokensIn([instructions, question, offered, ofKind]);
  const output =
    TOKENS.reply +
    fields +
    items.filter(({ poll }) => poll.listed).length * TOKENS.perList +
    count * TOKENS.perCandidate +
    (panel.settings.rationale ? TOKENS.rationale : 0);
  return { input, output };
}

function total({ members }: Panel, parts: Usage[]): Usage {
  const cost = hasPrices(members) ? sum(parts.map((part) => part.cost ?? 0)) : null;
  return { ...totalUsage(parts), cost };
}
