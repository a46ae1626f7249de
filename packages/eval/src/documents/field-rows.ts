import { InputError, quote, schemaIdOf } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { labelledFields } from "@credalgraph/runs/internal";

/** One labelled field of a document, as a row of its own. */
export interface FieldRow {
  name: string;
  row: RunRow;
  /** The candidate that is right. Null if none is, and there is no none-of-these. */
  right: string | null;
}

export function fieldRows(record: RunRow): FieldRow[] {
  const baselines = record.baseline === undefined ? [] : labelledFields(record, record.baseline);
  return labelledFields(record, record.answer).flatMap(({ name, poll, label }, i) => {
    if (label === undefined) return [];
    const { noneOfThese = null } = poll;
    const baseline = baselines[i]?.label;
    const row: RunRow = {
      id: `${record.id}, ${name}`,
      ...(record.question && { question: record.question }),
      candidates: [...poll.candidates],
      noneOfThese,
      members: [...poll.members],
      answer: label,
      ...(baseline !== undefined && { baseline }),
    };
    return [{ name, row, right: poll.candidates.includes(label) ? label : noneOfThese }];
  });
}

/** A document and a question are different units, and so are documents of two schemas. */
export function checkSameUnit(first: RunRow, row: RunRow): void {
  const [expected, found] = [first, row].map(({ schema }) => schema && schemaIdOf(schema));
  if (expected === found) return;
  const cause =
    expected && found ? "are records of different schemas" : "are a record and a question";
  const message = `Rows ${quote(first.id)} and ${quote(row.id)} ${cause}. Put each kind in a run of its own.`;
  throw new InputError("invalid-run", message);
}
