import type { Verdict } from "@credalgraph/core";
import { InputError, printable, quote } from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import { labelsAsText, readFieldLabels, readSchema } from "@credalgraph/core/kinds/record";
import { checkerOf } from "./record/limits.ts";

/**
 * The label that a reviewer's answer makes, for a kind with several items, and else undefined. A
 * record must be within its schema's limits. `lostFlags` are those that its patterns may have had.
 */
export function completeReview(verdict: Verdict, given: unknown, lostFlags = "") {
  const label = kindOf(verdict).completeReview?.(verdict, given);
  if (label === undefined || !verdict.schema) return label;
  const checked = checkerOf(readSchema(verdict.schema), lostFlags)(JSON.parse(label));
  if (!checked.issues) return JSON.stringify(checked.value);
  const [{ message, path = [] } = { message: "" }] = checked.issues;
  const fault = `The schema refuses ${quote(path.join("."))}: ${printable(message.slice(0, 300))}`;
  throw new InputError("invalid-answer", `${fault}. Correct it.`);
}

/** A reviewed record as an object, in its schema's shape. Undefined for any other kind. */
export function reviewedValue(
  { schema }: Verdict,
  label: string | null,
): Record<string, unknown> | undefined {
  if (!schema || label === null) return undefined;
  return JSON.parse(labelsAsText(schema, readFieldLabels(schema, label, "invalid-answer")));
}
