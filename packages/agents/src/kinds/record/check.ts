// What only a live panel can find out about a record, since it takes the caller's own code.

import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "@credalgraph/core";
import { messageOf } from "@credalgraph/core/helpers";
import { isUsable, type Violation } from "@credalgraph/core/internal";
import { verdictOf } from "@credalgraph/core/kinds";
import { hashRecord, isWithin, itemNamesIn, leadingRecord } from "@credalgraph/core/kinds/record";
import type { Issue, RecordSchema } from "../../ballot/record-schema.ts";
import { type ResolvedSchema, resolveSchema } from "./schema.ts";

type Leading = ReturnType<typeof leadingRecord>;

/** What the schema has against the fields' leaders, and if nothing, what it makes of them. */
export async function checkLeaders(verdict: Verdict, schema: RecordSchema) {
  const resolved = resolveSchema(schema);
  const leading = leadingRecord(verdict);
  const { output, violations } = await checkRecord(resolved, leading);
  const [hash, held] = [hashRecord(leading), new Map([...leading.answers, ...leading.leaders])];
  const sparesLeaders = ({ answers, record = hash }: Violation) =>
    record !== hash || Object.entries(answers).some(([name, answer]) => held.get(name) !== answer);
  // A replay cannot run the schema, and in a cascade it may hear only one member. Even members
  // whose MMI is 0 may differ in a spelling or an unchecked field.
  const reports = verdict.members.filter(isUsable);
  const areAlike = reports.every(({ fields }) => isDeepStrictEqual(fields, reports[0]!.fields));
  for (const report of areAlike ? [] : reports) {
    const own = leadingRecord(verdictOf({ ...verdict, members: [report] }, {}));
    if (isDeepStrictEqual(own, leading)) continue;
    violations.push(...(await checkRecord(resolved, own)).violations.filter(sparesLeaders));
  }
  return { output, ...(violations.length > 0 && { violations }) };
}

async function checkRecord(schema: ResolvedSchema, record: Leading) {
  try {
    const checked = await schema.check(record.value);
    if (!checked.issues) return { output: checked.value, violations: [] as Violation[] };
    const { issues = [] } = schema.checkLimits?.(record.value) ?? checked;
    const limited = issues.map((issue) => placeOf(issue, record));
    return { violations: checked.issues.flatMap((issue) => violationOf(issue, record, limited)) };
  } catch (error) {
    // The reports are paid for, so a refinement that throws holds the record back, and loses nothing.
    return { violations: violationOf({ message: messageOf(error) }, record, []) };
  }
}

/**
 * An issue is about the fields under its path, or else about all. It is moot if one has no leader.
 * A value that is `limited` is refused in any record. Any other issue may depend on any field.
 */
function violationOf(issue: Issue, record: Leading, limited: string[]): Violation[] {
  const place = placeOf(issue, record);
  const under = [...record.leaders].filter(([name]) => isWithin(name, place));
  // An unchecked field has no leader, but its value may be refused too.
  const own = record.answers.get(place);
  if (under.length === 0 && typeof own === "string") under.push([place, own]);
  const entries = under.length > 0 ? under : [...record.leaders];
  if (entries.some(([, answer]) => answer === null)) return [];
  const answers = Object.fromEntries(entries) as Violation["answers"];
  const violation = { answers, message: issue.message.slice(0, 300) };
  const holdsAnywhere = typeof own === "string" && limited.includes(place);
  return [holdsAnywhere ? violation : { ...violation, record: hashRecord(record) }];
}

/** The name of what an issue's path leads to, in which an index is one of a list's items. */
function placeOf({ path = [] }: Issue, { answers }: Leading): string {
  return path.reduce<string>((place, step) => {
    const key = typeof step === "object" ? step.key : step;
    const item = typeof key === "number" ? itemNamesIn(answers, place)[key] : undefined;
    return item ?? (place ? `${place}.${String(key)}` : String(key));
  }, "");
}
