import type { Verdict } from "@credalgraph/core";
import { fieldsOf, InputError, quote, valueAt } from "@credalgraph/core/internal";
import { labelsAsText, readLabels, recordIn } from "./labels.ts";

/**
 * A record as a reviewer completes it, in JSON. They must give every unsure field, and may correct
 * any other.
 */
export function completeRecord({ schema, fields, unsure }: Verdict, given: unknown): string {
  const record = recordIn(given, "invalid-answer");
  const labels = readLabels(schema!, record, "invalid-answer");
  const answers = fieldsOf(schema!).map(({ name }): [string, string] => {
    const label = valueAt(record, name) === undefined ? undefined : labels.get(name);
    if (label !== undefined || !unsure!.includes(name))
      return [name, label ?? fields![name]!.answer!];
    const message = `The panel is unsure of ${quote(name)}. Give its value, or null if it is not stated.`;
    throw new InputError("invalid-answer", message);
  });
  return labelsAsText(schema!, new Map(answers));
}
