import { quote } from "../../errors.ts";
import { checkCostsFit } from "../../gate/costs.ts";
import { invalidOptions } from "../../parse.ts";
import type { Spec } from "../../question/spec.ts";
import type { Poll } from "../../verdict/poll.ts";
import { type Kind, oneItem } from "../kind.ts";
import { answersIn } from "./answers.ts";
import { assembleRecord } from "./assemble.ts";
import {
  answersTo,
  type Field,
  fieldsIn,
  isField,
  type List,
  labelsOf,
  type Part,
} from "./field.ts";
import { fieldPolls } from "./field-polls.ts";
import { labelsAsText, readFieldLabels } from "./labels.ts";
import { fieldsOf, readSchema } from "./read-schema.ts";
import { completeRecord } from "./review.ts";
import { meetsValue } from "./same-value.ts";
import { schemaIdOf } from "./schema-id.ts";
import { labelItems, tallyItems } from "./truth.ts";
import { keyOf } from "./value.ts";

/** Fills in a schema. Each field is an item, and a label is the JSON of the right record. */
export const record: Kind = {
  ...oneItem,
  inputs: ["schema", "matchBy", "unchecked"],
  isMarked: ({ schema }) => schema !== undefined,
  items: fieldPolls,
  assemble: assembleRecord,
  split: ({ fields }) => Object.entries(fields!).map(([name, poll]) => ({ name, poll })),
  scope: ({ schema }) => schemaIdOf(schema!),

  checkOptions({ schema }, { costs, profile }) {
    checkCostsFit(costs, { candidates: [] });
    const isScale = (field: Field | List) =>
      field.isUnchecked ||
      (field.type === "choice" &&
        answersTo(field).every((level) => Number.isFinite(Number(level))));
    const other = profile?.tolerance && fieldsOf(schema!).find((field) => !isScale(field));
    if (!other) return;
    throw invalidOptions(
      `The profile's tolerance is for a scale, and would let ${quote(other.name)} be off by as much. Use another profile.`,
    );
  },

  describe({ schema }) {
    return [`The record, as JSON, with null for not stated: ${outlineOf(readSchema(schema!))}`];
  },

  readLabel({ schema }, written, code) {
    const labels = readFieldLabels(schema!, written, code);
    return labels.size > 0 ? labelsAsText(schema!, labels) : undefined;
  },
  labelsByItem: (row, label, items) => labelItems(row as Poll, answersOf(row, label), items),
  labelsByLeaders(row, verdict, items) {
    const { answers } = answersIn(
      verdict,
      verdict.fields!,
      (name) => verdict.fields![name]!.leader,
    );
    return labelItems(row, answers, items);
  },
  tally: (row, items, label, baseline = "{}") =>
    tallyItems(row, items, answersOf(row, label), answersOf(row, baseline)),
  // Stricter than for an open-ended question: as an invoice's number, "007" is not "7".
  meets({ schema }, name) {
    const field = fieldsOf(schema!)
      .filter(isField)
      .find((each) => each.name === name);
    return (label, answer) => field !== undefined && meetsValue(field, label, answer);
  },
  completeReview: completeRecord,
};

function answersOf({ schema }: Spec, label: string) {
  return readFieldLabels(schema!, label, "invalid-run");
}

function outlineOf(part: Part): string {
  if (isField(part)) return "…";
  if (part.type === "list")
    return `[${labelsOf(part) ? `any of ${labelsOf(part)!.map(quote).join(", ")}` : outlineOf(part.item)}]`;
  const checked = fieldsIn(part).filter(({ isUnchecked }) => !isUnchecked);
  return `{${checked.map((field) => `${quote(keyOf(field))}: ${outlineOf(field)}`).join(", ")}}`;
}
