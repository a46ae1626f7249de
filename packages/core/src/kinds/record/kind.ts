import { invalidOptions, quote } from "../../errors.ts";
import { checkCosts } from "../../gate/costs.ts";
import type { JsonSchema } from "../../question/spec.ts";
import { shortHash } from "../../random.ts";
import type { Poll } from "../../verdict/poll.ts";
import { choice, type Kind } from "../kind.ts";
import { answersIn } from "./answers.ts";
import { assembleRecord } from "./assemble.ts";
import type { Field, List, Part } from "./field.ts";
import { answersTo, checkedIn, isField, partsIn } from "./field.ts";
import { labelsAsText, readFieldLabels } from "./labels.ts";
import { recordPolls } from "./polls.ts";
import { readSchema } from "./read-schema.ts";
import { completeRecord } from "./review.ts";
import { labelItems, tallyItems } from "./truth.ts";

/** Fills in a schema. Each field is an item, and a label is the JSON of the right record. */
export const record: Kind = {
  ...choice,
  inputs: ["schema", "matchBy", "unchecked"],
  isMarked: ({ schema }) => schema !== undefined,
  items: recordPolls,
  assemble: assembleRecord,
  split: ({ fields }) => Object.entries(fields!).map(([name, poll]) => ({ name, poll })),
  scope: ({ schema }) => schemaIdOf(schema!),

  checkOptions({ schema }, { costs, profile }) {
    checkCosts(costs, { candidates: [] });
    const isScale = (field: Field | List) =>
      field.type === "choice" && answersTo(field).every((level) => Number.isFinite(Number(level)));
    const other =
      profile?.tolerance && checkedIn(readSchema(schema!)).find((each) => !isScale(each));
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
  labelsByItem: (row, label, items) =>
    labelItems(row as Poll, readFieldLabels(row.schema!, label, "invalid-run"), items),
  labelsByLeaders: (row, verdict, items) =>
    labelItems(row, answersIn(verdict, (name) => verdict.fields![name]!.leader).answers, items),
  tally: tallyItems,
  completeReview: completeRecord,
};

/** A hash of what members are asked of a record and how it is judged, however its schema is written. */
export function schemaIdOf(schema: JsonSchema): string {
  const asked = partsIn(readSchema(schema)).flatMap((part) => {
    if (part.type === "object") return [];
    const marks = part.isUnchecked ? ["unchecked"] : [];
    return JSON.stringify([part.name, part.type, part.description, ...termsOf(part), ...marks]);
  });
  return shortHash(asked.sort().join());
}

function termsOf(part: Field | List): unknown[] {
  if (part.type === "list") return part.matchBy.map(({ name }) => name).sort();
  const options = part.options.map(({ answer, description }) => [answer, description]).sort();
  return [answersTo(part).sort(), options];
}

function outlineOf(part: Part): string {
  if (isField(part)) return "…";
  if (part.type === "list")
    return `[${part.labels ? `any of ${part.labels.map(quote).join(", ")}` : outlineOf(part.item)}]`;
  const entries = checkedIn(part).map((field) => `${quote(field.key)}: ${outlineOf(field)}`);
  return `{${entries.join(", ")}}`;
}
