import { quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import type { Field } from "@credalgraph/core/kinds/record";
import { textOfValue, valueAt } from "@credalgraph/core/kinds/record";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { type RecordRequest, readFields, type WrittenValue } from "./statement.ts";

/** What a function returned: for each field a value that it is sure of, or values with probabilities. */
export function readReturned(returned: unknown, request: RecordRequest): Reading<Statement> {
  const fields = readFields(request, (field) => writtenIn(valueAt(returned, field.name), field));
  return fields.ok ? accept({ fields: fields.value }) : fields;
}

function writtenIn(stated: unknown, { name }: Field): Reading<WrittenValue[]> {
  // A field that the function has never heard of is no evidence that the document lacks it.
  if (stated === undefined)
    return refuse(`Return a value for ${quote(name)}, or null if it is not stated.`);
  const sure = textOfValue(stated);
  if (sure !== undefined) return accept([[sure, 1]]);
  const pairs = Array.isArray(stated)
    ? stated.map((each) => [textOfValue(each?.value), each?.probability])
    : Object.entries(stated as object);
  const isWritten = (pair: unknown[]) => typeof pair[0] === "string" && typeof pair[1] === "number";
  if (pairs.every(isWritten)) return accept(pairs as unknown as WrittenValue[]);
  return refuse(
    `Return ${quote(name)} as a value, or as an object from each value to its probability.`,
  );
}
