import { statSync } from "node:fs";
import {
  InputError,
  invalidLabels,
  isBlank,
  located,
  quote,
  scalarText,
} from "@credalgraph/core/helpers";
import { idText } from "../labels.ts";
import { cellAt, checkedIn, type FileRecord } from "../questions/columns.ts";
import { openRecords } from "../questions/records.ts";
import { askedText } from "./question-text.ts";

/** The column that keeps the order of the draw, however the sheet is sorted. */
export const DRAW_ORDER = "draw_order";

/** A row of a file of labels. */
export type LabelRecord = ReturnType<typeof labelIn>;

/** The rows of a CSV, an Excel workbook or JSON Lines that has an `id` and an `answer`. */
export async function readLabels(path: string, encoding?: string): Promise<LabelRecord[]> {
  if (statSync(path, { throwIfNoEntry: false })?.size === 0) return [];
  const labels: LabelRecord[] = [];
  const { records } = await openRecords(path, { encoding });
  try {
    for await (const record of records())
      labels.push(labelIn(checkedIn(["id", "answer", "label"], record)));
  } catch (error) {
    throw InputError.isInstance(error) ? located(path, invalidLabels(error.message)) : error;
  }
  return labels;
}

function labelIn(source: FileRecord) {
  const { place, names, isText, fault } = source;
  if (fault) throw invalidLabels(`${place}: ${fault}`);
  const [id, answer] = [cellAt("id", source), cellAt("answer", source) ?? cellAt("label", source)];
  if (!id || (isText && !answer)) {
    const found = names.slice(0, 6).map(quote).join(", ");
    throw invalidLabels(
      `Labels need the columns id and answer, and ${place} has ${found}. Name them in a header.`,
    );
  }
  const text = isBlank(answer?.value) ? "" : scalarText(answer?.value);
  if (text === undefined) throw invalidLabels(`${place}: The answer is not text. Give one.`);
  if (text && isBlank(id.value)) {
    throw invalidLabels(`${place}: The answer ${quote(text)} has no id. Add that of its row.`);
  }
  const name = idText(id.value ?? "").trim();
  return {
    id: name.normalize(),
    /** Empty if it is yet to be filled in. */
    answer: text.trim(),
    /** The header over the answer. */
    column: answer?.column ?? "answer",
    /** As the file shows it. Empty if it does not. */
    question: askedText(cellAt("question", source)?.value ?? ""),
    drawOrder: Number(cellAt(DRAW_ORDER, source)?.value) || 0,
    source,
  };
}
