// What a record adds to a question's way through the panel: a check at its start, and one at its end.
import type { Poll, Verdict } from "@credalgraph/core";
import {
  bySupport,
  fieldsOf,
  InputError,
  invalidOptions,
  isUsable,
  messageOf,
  NONE_OF_THESE,
  NOT_STATED,
  quote,
  readSchema,
  recordOf,
  recordVerdictOf,
  statedIn,
  type Violation,
} from "@credalgraph/core/internal";
import type { Choices } from "../ballot/candidates.ts";
import type { Comparer } from "../ballot/comparer.ts";
import type { PanelInput } from "../ballot/input.ts";
import { groupAnswers } from "../ballot/merge-answers.ts";
import type { Issue, RecordSchema } from "../ballot/record-schema.ts";
import { type Checked, type ResolvedSchema, resolveSchema } from "../records/schema.ts";
import { comparerFor } from "./compare-answers.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

export function recordChoices(panel: ResolvedPanel, { schema }: PanelInput): Choices {
  const { method, profile } = panel.settings;
  if (profile?.tolerance) {
    throw invalidOptions(
      "The profile's tolerance is for a scale, and would let a field's value be off by as much. Use another profile.",
    );
  }
  if (method !== "distribution") {
    throw invalidOptions(
      `A record takes probabilities, not ${method}. Use the method "distribution".`,
    );
  }
  const unable = panel.members.find(({ extract }) => !extract);
  if (unable) {
    const cause = `Member ${quote(unable.id)} cannot fill in a record`;
    throw new InputError(
      "unsupported-input",
      `${cause}. Use an agent, a function, or a chat model that can write JSON, without solver().`,
    );
  }
  const noneOfThese = panel.addsNoneOfThese ? NONE_OF_THESE : null;
  return { candidates: [], descriptions: [], noneOfThese, schema: resolveSchema(schema!).json };
}

/**
 * The poll with what only a live panel can find out: which wordings are one answer, and what the
 * schema has against the leaders. `output` is what it makes of them otherwise.
 */
export async function checkedRecord(
  panel: ResolvedPanel,
  schema: RecordSchema,
  reported: Poll,
  signal: AbortSignal | undefined,
): Promise<{ poll: Poll; output?: unknown }> {
  const merged = await mergedWordings(comparerFor(panel, signal), reported);
  signal?.throwIfAborted();
  const poll = { ...reported, merged: merged.length > 0 ? merged : undefined };
  const leaders = leadersIn(recordVerdictOf(poll, panel.settings));
  const { value } = recordOf(
    readSchema(poll.schema!),
    ({ name }) => leaders.get(name) ?? NOT_STATED,
  );
  const checked = await checkSafely(resolveSchema(schema), value);
  if (!checked.issues) return { poll, output: checked.value };
  const violations = checked.issues.flatMap((issue) => violationOf(issue, leaders));
  return { poll: violations.length > 0 ? { ...poll, violations } : poll };
}

/** Numbers and dates have one spelling already, so only text is compared. */
async function mergedWordings(comparer: Comparer, { schema, members }: Poll) {
  const texts = fieldsOf(schema!).filter(({ type }) => type === "string");
  const merged: NonNullable<Poll["merged"]> = [];
  for (const field of texts) {
    const stated = members.filter(isUsable).flatMap((report) => statedIn(report, field));
    const answers = bySupport(stated).filter((answer) => answer !== NOT_STATED);
    const groups = await comparer.apply((isSame) => groupAnswers([answers], isSame));
    for (const [candidate, ...wordings] of groups) {
      if (wordings.length > 0) merged.push({ field: field.name, candidate: candidate!, wordings });
    }
  }
  return merged;
}

/** Null for a field that has no leading answer. */
function leadersIn({ fields = {} }: Verdict): Map<string, string | null> {
  return new Map(
    Object.entries(fields).map(([name, { leader, noneOfThese }]) => [
      name,
      leader === noneOfThese ? null : leader,
    ]),
  );
}

/** The reports are paid for, so a refinement that throws holds the record back, and loses nothing. */
async function checkSafely(
  schema: ResolvedSchema,
  record: Record<string, unknown>,
): Promise<Checked> {
  try {
    return await schema.check(record);
  } catch (error) {
    return { issues: [{ message: messageOf(error) }] };
  }
}

/** An issue is about the fields under its path, or else about all. It is moot if one has no leader. */
function violationOf(
  { message, path = [] }: Issue,
  leaders: Map<string, string | null>,
): Violation[] {
  const place = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
  const under = [...leaders].filter(([name]) => name === place || name.startsWith(`${place}.`));
  const answers = under.length > 0 ? under : [...leaders];
  if (answers.some(([, answer]) => answer === null)) return [];
  return [
    {
      answers: Object.fromEntries(answers) as Violation["answers"],
      message: message.slice(0, 300),
    },
  ];
}
