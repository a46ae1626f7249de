// A record's right answer, matched to the candidates of each field.
import { labelsAsText, readLabels, sameAnswer } from "@credalgraph/agents/offline";
import type { Poll, Verdict } from "@credalgraph/core";
import {
  type Field,
  fieldPolls,
  InputError,
  type JsonSchema,
  NOT_STATED,
  readSchema,
  recordOf,
} from "@credalgraph/core/internal";

export interface LabelledField {
  name: string;
  poll: Poll;
  /** As a candidate spells it, if one does. Undefined if the answer says nothing of this field. */
  label: string | undefined;
}

/** A right record that a person typed, as a run spells it. */
export function recordLabel(schema: JsonSchema, typed: string, code: string): string {
  const labels = readLabels(schema, typed, code);
  if (labels.size > 0) return labelsAsText(schema, labels);
  throw new InputError(code, "The answer gives no field a value. Give at least one.");
}

/** Each field of a record, with its part of a right answer that is written as JSON. */
export function labelledFields(record: Poll, answer: string | undefined): LabelledField[] {
  const labels =
    answer === undefined ? undefined : readLabels(record.schema!, answer, "invalid-run");
  return fieldPolls(record).map(({ field, poll }) => {
    const label = labels?.get(field.name);
    return { name: field.name, poll, label: label && spelledAsIn(poll, field, label) };
  });
}

/** Stricter than for an open-ended question: as an invoice's number, "007" is not "7". */
function spelledAsIn(
  { candidates, noneOfThese, merged }: Poll,
  { type }: Field,
  label: string,
): string {
  if (type !== "string" || candidates.includes(label)) return label;
  const wordingsOf = (candidate: string) =>
    merged?.find((each) => each.candidate === candidate)?.wordings ?? [];
  const isRight = (candidate: string) =>
    [candidate, ...wordingsOf(candidate)].some((wording) => sameAnswer(label, wording));
  return candidates.find((candidate) => candidate !== noneOfThese && isRight(candidate)) ?? label;
}

/** The `answer` that a verdict has if it is right on every field that is labelled. */
export function rightRecord(
  record: Poll & Pick<Verdict, "fields"> & { verdict?: Verdict },
  answer: string,
): string {
  const { fields } = record.verdict ?? record;
  const labels = new Map(labelledFields(record, answer).map(({ name, label }) => [name, label]));
  const answerOf = ({ name }: Field) => labels.get(name) ?? fields?.[name]?.leader ?? NOT_STATED;
  return JSON.stringify(recordOf(readSchema(record.schema!), answerOf).value);
}
