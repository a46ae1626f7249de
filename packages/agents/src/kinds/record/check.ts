// What only a live panel can find out about a record, since it takes the caller's own code.

import type { Poll, Verdict } from "@credalgraph/core";
import { messageOf } from "@credalgraph/core/helpers";
import { isUsable, type Violation } from "@credalgraph/core/internal";
import {
  bySupport,
  fieldsOf,
  NOT_STATED,
  readSchema,
  recordOf,
  sameText,
  statedIn,
} from "@credalgraph/core/kinds/record";
import type { Comparer } from "../../ballot/comparer.ts";
import { groupAnswers } from "../../ballot/merge-answers.ts";
import type { Issue, RecordSchema } from "../../ballot/record-schema.ts";
import { type Checked, type ResolvedSchema, resolveSchema } from "./schema.ts";

/** What the schema has against the fields' leaders, or else what it makes of them. */
export async function checkLeaders(verdict: Verdict, schema: RecordSchema) {
  const leaders = leadersIn(verdict);
  const { value } = recordOf(
    readSchema(verdict.schema!),
    ({ name }) => leaders.get(name) ?? NOT_STATED,
  );
  const checked = await checkSafely(resolveSchema(schema), value);
  if (!checked.issues) return { output: checked.value };
  const violations = checked.issues.flatMap((issue) => violationOf(issue, leaders));
  return violations.length > 0 ? { violations } : {};
}

/** Numbers and dates are merged by their value in `core`, so only text is compared. */
export async function mergeWordings({ schema, members }: Poll, comparer: Comparer) {
  const texts = fieldsOf(schema!).filter(({ type }) => type === "string");
  const merged: NonNullable<Poll["merged"]> = [];
  for (const field of texts) {
    const stated = members.filter(isUsable).flatMap((report) => statedIn(report, field));
    const answers = bySupport(stated).filter((answer) => answer !== NOT_STATED);
    const groups = comparer.isDefault
      ? groupAnswers([answers], sameText)
      : await comparer.apply((isSame) => groupAnswers([answers], isSame));
    for (const [candidate, ...wordings] of groups) {
      if (wordings.length > 0) merged.push({ field: field.name, candidate: candidate!, wordings });
    }
  }
  return merged.length > 0 ? merged : undefined;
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
