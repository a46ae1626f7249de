import type { JsonSchema } from "@credalgraph/core/kinds";
import {
  answersTo,
  fieldsOf,
  NOT_STATED,
  textOfValue,
  valueAt,
} from "@credalgraph/core/kinds/record";
import type { RecordReply } from "../members/form.ts";

export interface RecordScript {
  /** For `extract`: the record to accept, or whose fields lead. */
  value?: object;
  /** The fields that reach the status, while the others are accepted. The default is all. */
  unsure?: readonly string[];
}

/** A value of each type, to stand against "not stated". */
const RIVALS = { string: "another", number: "0", date: "2000-01-01", "date-time": "2000-01-01" };

/** Gives each unsure field's value this share, and one rival the rest. */
export function fakeRecord(
  schema: JsonSchema,
  { value, unsure }: RecordScript,
  share: number,
): RecordReply {
  const entries = fieldsOf(schema).map((field) => {
    const answers = field.type === "choice" ? answersTo(field) : [NOT_STATED, RIVALS[field.type]];
    const favourite = value ? textOfValue(valueAt(value, field.name)) || NOT_STATED : answers[0]!;
    const rival = answers.find((answer) => answer !== favourite)!;
    const own = (unsure?.includes(field.name) ?? true) ? share : 1;
    return [field.name, { [favourite]: own, [rival]: 1 - own }];
  });
  return Object.fromEntries(entries);
}
