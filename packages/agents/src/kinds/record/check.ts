// What only a live panel can find out about a record, since it takes the caller's own code.

import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "@credalgraph/core";
import { messageOf } from "@credalgraph/core/helpers";
import { isUsable, type Violation } from "@credalgraph/core/internal";
import { verdictOf } from "@credalgraph/core/kinds";
import type { Answers } from "@credalgraph/core/kinds/record";
import { isWithin, itemNamesIn, leadingRecord } from "@credalgraph/core/kinds/record";
import type { Issue, RecordSchema } from "../../ballot/record-schema.ts";
import type { Checked } from "./limits.ts";
import { type ResolvedSchema, resolveSchema } from "./schema.ts";

/** What the schema has against the fields' leaders, and if nothing, what it makes of them. */
export async function checkLeaders(verdict: Verdict, schema: RecordSchema) {
  const resolved = resolveSchema(schema);
  const leading = leadingRecord(verdict);
  const { output, violations } = await checkRecord(resolved, leading);
  // A replay cannot run the schema, and in a cascade it may hear only one member.
  for (const report of verdict.rawMmi ? verdict.members.filter(isUsable) : []) {
    const own = leadingRecord(verdictOf({ ...verdict, members: [report] }, {}));
    if (isDeepStrictEqual(own.value, leading.value)) continue;
    const isOther = ({ answers }: Violation) =>
      Object.entries(answers).some(
        ([name, answer]) => (leading.leaders.get(name) ?? leading.answers.get(name)) !== answer,
      );
    violations.push(...(await checkRecord(resolved, own)).violations.filter(isOther));
  }
  return { output, ...(violations.length > 0 && { violations }) };
}

async function checkRecord(
  schema: ResolvedSchema,
  { answers, leaders, value }: ReturnType<typeof leadingRecord>,
) {
  const checked = await checkSafely(schema, value);
  if (!checked.issues) return { output: checked.value, violations: [] as Violation[] };
  return { violations: checked.issues.flatMap((issue) => violationOf(issue, answers, leaders)) };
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
  record: Answers,
  leaders: Map<string, string | null>,
): Violation[] {
  const place = placeOf(path, record);
  const under = [...leaders].filter(([name]) => isWithin(name, place));
  // An unchecked field has no leader, but its value may be refused too.
  const own = record.get(place);
  if (under.length === 0 && typeof own === "string") under.push([place, own]);
  const answers = under.length > 0 ? under : [...leaders];
  if (answers.some(([, answer]) => answer === null)) return [];
  return [
    {
      answers: Object.fromEntries(answers) as Violation["answers"],
      message: message.slice(0, 300),
    },
  ];
}

/** The name of what a path leads to, in which an index is one of a list's items. */
function placeOf(path: NonNullable<Issue["path"]>, record: Answers): string {
  return path.reduce<string>((place, step) => {
    const key = typeof step === "object" ? step.key : step;
    const item = typeof key === "number" ? itemNamesIn(record, place)[key] : undefined;
    return item ?? (place ? `${place}.${String(key)}` : String(key));
  }, "");
}
