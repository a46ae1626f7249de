import { quote } from "../../errors.ts";
import { checkCostsFit } from "../../gate/costs.ts";
import { invalidOptions } from "../../parse.ts";
import { type Kind, oneItem } from "../kind.ts";
import { assembleRecord } from "./assemble.ts";
import { answersTo, type Field } from "./field.ts";
import { fieldPolls } from "./field-polls.ts";
import { completeRecord, labelsAsText, readFieldLabels } from "./labels.ts";
import { fieldsOf } from "./read-schema.ts";
import { meetsValue } from "./same-value.ts";
import { schemaIdOf } from "./schema-id.ts";

/** Fills in a schema. Each field is an item, and a label is the JSON of the right record. */
export const record: Kind = {
  ...oneItem,
  inputs: ["schema"],
  isMarked: ({ schema }) => schema !== undefined,
  items: fieldPolls,
  assemble: assembleRecord,
  split: ({ fields }) => Object.entries(fields!).map(([name, poll]) => ({ name, poll })),
  scope: ({ schema }) => schemaIdOf(schema!),

  checkOptions({ schema }, { costs, profile }) {
    checkCostsFit(costs, { candidates: [] });
    const isScale = (field: Field) =>
      field.type === "choice" && answersTo(field).every((level) => Number.isFinite(Number(level)));
    const other = profile?.tolerance && fieldsOf(schema!).find((field) => !isScale(field));
    if (!other) return;
    throw invalidOptions(
      `The profile's tolerance is for a scale, and would let ${quote(other.name)} be off by as much. Use another profile.`,
    );
  },

  describe({ schema }) {
    const fields = fieldsOf(schema!).map(({ name }) => `${quote(name)}: …`);
    return [`The record, as JSON, with null for not stated: {${fields.join(", ")}}`];
  },

  readLabel({ schema }, written, code) {
    const labels = readFieldLabels(schema!, written, code);
    return labels.size > 0 ? labelsAsText(schema!, labels) : undefined;
  },
  labelsByItem: ({ schema }, label) => readFieldLabels(schema!, label, "invalid-run"),
  // Stricter than for an open-ended question: as an invoice's number, "007" is not "7".
  meets({ schema }, name) {
    const field = fieldsOf(schema!).find((each) => each.name === name);
    return (label, answer) => field !== undefined && meetsValue(field, label, answer);
  },
  completeReview: completeRecord,
};
