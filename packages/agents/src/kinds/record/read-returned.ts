import { quote } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import { textOfValue, valueAt } from "@credalgraph/core/kinds/record";
import { accept, type Reading } from "@credalgraph/core/text";
import { readFields, type Syntax } from "./read-fields.ts";
import type { RecordRequest, WrittenValue } from "./statement.ts";

const RETURNED: Syntax<unknown> = {
  mayBeSure: true,
  under(node, key) {
    const value = valueAt(node, key);
    return value === undefined ? [] : [value];
  },
  elements: (node) => (Array.isArray(node) || node instanceof Set ? [...node] : undefined),
  text: textOfValue,
  probability: (node) => (typeof node === "number" ? node : undefined),
  values(node) {
    // A number, a Map or a promise has no entries, and would pass for an empty list.
    if (!/Object|Array/.test(Object.prototype.toString.call(node))) return undefined;
    const pairs = Array.isArray(node)
      ? node.map((each) => [textOfValue(each?.value), each?.probability])
      : Object.entries(node as object);
    const isWritten = (pair: unknown[]) =>
      typeof pair[0] === "string" && typeof pair[1] === "number";
    return pairs.every(isWritten) ? (pairs as unknown as WrittenValue[]) : undefined;
  },
  // A field that the function has never heard of is no evidence that the document lacks it.
  leftOut: (name) => `Return a value for ${quote(name)}, or null if it is not stated.`,
  malformed: ({ name, type }) =>
    type === "list"
      ? `Return ${quote(name)} as an array, whose items are values or { value, probability }.`
      : `Return ${quote(name)} as a value, or as an object from each value to its probability.`,
};

/** What a function returned: for each field a value that it is sure of, or values with probabilities. */
export function readReturned(returned: unknown, request: RecordRequest): Reading<Statement> {
  const fields = readFields(request, returned, RETURNED);
  return fields.ok ? accept({ fields: fields.value }) : fields;
}
