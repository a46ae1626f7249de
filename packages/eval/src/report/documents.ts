import type { DocumentScores, ListScore } from "../evaluate/document-scores.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { counted, percent, whole } from "../format.ts";
import type { Table } from "./page.ts";

/** In place of the headline's first sentence, for a run of records. */
export function documentsHeadline(evaluation: Evaluation): string {
  const { rows, statuses, systems, documents, agreement } = evaluation;
  const { answered, coverage, error } = systems[0]!;
  if (!documents) {
    const unit = agreement!.unit!;
    return `The gate accepted ${counted(answered, unit)} (${percent(coverage)}), and ${whole(statuses.accept)} of ${counted(rows.unlabelled, "document")} whole. Agreement counts ${unit}s.`;
  }
  const { accepted, errors } = documents.whole;
  const some = `The gate accepted fields of ${whole(answered)} of ${counted(rows.scored, "document")} (${percent(coverage)})`;
  if (error === null) return `${some}.`;
  const wrong = accepted > 0 ? `, and ${percent(errors / accepted)} of those were wrong` : "";
  return `${some}, and in ${percent(error)} of those an accepted field was wrong. It accepted ${whole(accepted)} whole${wrong}.`;
}

/** The gate on each field, beside the member that gets the most documents right. */
export function fieldsTable({ fields }: DocumentScores, systems: Evaluation["systems"]): Table {
  const [best] = systems
    .filter(({ kind }) => kind === "member")
    .sort((a, b) => b.accuracy - a.accuracy);
  return {
    columns: ["Field", "Labelled", "Coverage", "Error", `Error of ${best!.name} alone`],
    rows: fields.map(({ name, rows, systems: scores }) => {
      const [gate, alone] = [scores[0]!, scores[systems.indexOf(best!)]!];
      return [name, whole(rows), percent(gate.coverage), percent(gate.error), percent(alone.error)];
    }),
    caption:
      "Elsewhere, coverage and error count documents with an answered field. Accuracy, AURC and every comparison count whole documents.",
  };
}

/** No gate sees an item that every member misses, so a list needs a figure for recall too. */
export function listsTable(lists: readonly ListScore[]): Table {
  return {
    columns: ["List", "Right items", "System", "Precision", "Recall"],
    rows: lists.flatMap(({ name: list, items, systems }) =>
      systems
        .filter(({ kind }) => ["gate", "member", "baseline"].includes(kind))
        .map(({ name, precision, recall }) => [
          list,
          whole(items),
          name,
          ...[precision, recall].map(percent),
        ]),
    ),
    caption: "The gate gives the items that it accepts as present.",
  };
}
