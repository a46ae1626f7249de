import { createPanel, type MemberOptions, type PanelOptions } from "@credalgraph/agents";
import { tokensIn } from "@credalgraph/agents/offline";
import type { Report } from "@credalgraph/core";
import { InputError, isObject, largest, pick } from "@credalgraph/core/helpers";
import { totalUsage } from "@credalgraph/core/internal";
import { estimateUsage } from "@credalgraph/runs/internal";

export const QUESTION = "This is only a test. Which answer is likeliest?";

/** What shapes a member's prompt and its calls. */
const ASKING = [
  "method",
  "firstOrder",
  "instructions",
  "rationale",
  "noneOfThese",
  "timeoutMs",
  "maxAttempts",
] as const;

export type Problem = { code: string; message: string };

export type MemberCheck = Awaited<ReturnType<typeof checkMember>>;

/** Asks a member apart from the others, so that no fault of theirs hides one of its own. */
export async function checkMember(id: string, options: PanelOptions, signal: AbortSignal) {
  try {
    const panel = panelOfOne(id, options);
    const reports = (await panel.invoke({ question: QUESTION }, { signal })).members.slice(0, -1);
    const member = panel.members.find((each) => each.id === reports[0]!.id)!;
    // An embedder's first question also pays for its examples.
    const { cost } = member.examples
      ? estimateUsage(member, 1, { input: tokensIn(QUESTION), output: 0 })
      : totalUsage(reports.map(({ usage }) => usage));
    const error = reports.map(errorIn).find(Boolean);
    return {
      id,
      model: member.model,
      servedModel: reports[0]!.servedModel,
      latencyMs: largest(reports.map(({ latencyMs = 0 }) => latencyMs)),
      /** Null if it has no price, or reported no tokens. */
      costPer1000: cost === null || error ? null : 1000 * cost,
      error,
      reports,
    };
  } catch (error) {
    return { id, error: problemIn(error), reports: [] };
  }
}

function errorIn(report: Report): Problem | undefined {
  if (report.status === "failed") return report.error;
  return "sampleError" in report ? report.sampleError : undefined;
}

export function problemIn(error: unknown): Problem {
  if (!InputError.isInstance(error)) throw error;
  return { code: error.code, message: error.message };
}

function panelOfOne(id: string, options: PanelOptions) {
  const member = withFewExamples(options.members[id] as MemberOptions);
  const { candidates = ["yes", "no"], shortlist } = options;
  return createPanel({
    ...pick(options, ASKING),
    candidates: shortlist && !member?.examples ? firstOf(candidates, shortlist) : candidates,
    // A panel needs two. This one's report is not read.
    members: { [id]: member, [`${id}'s partner`]: () => ({}) },
  });
}

/** As many as a shortlist would show, since all of them may not fit in a prompt. */
function firstOf(candidates: NonNullable<PanelOptions["candidates"]>, count: number) {
  if (Array.isArray(candidates)) return candidates.slice(0, count);
  return Object.fromEntries(Object.entries(candidates).slice(0, count));
}

function withFewExamples(member: MemberOptions): MemberOptions {
  if (!isObject(member?.examples)) return member;
  const few = Object.entries(member.examples).map(([name, all]) => [name, all?.slice?.(0, 1)]);
  return { ...member, examples: Object.fromEntries(few) };
}
