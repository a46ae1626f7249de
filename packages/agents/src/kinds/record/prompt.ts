import type { Field } from "@credalgraph/core/kinds/record";
import { answersTo, NOT_STATED } from "@credalgraph/core/kinds/record";
import type { BaseMessage } from "@langchain/core/messages";
import { promptFor } from "../../ballot/prompt.ts";
import { MOST_VALUES, type RecordRequest } from "./statement.ts";

const KINDS = {
  string: "text",
  number: "a plain number, with no unit and no thousands separator",
  date: "a date, as YYYY-MM-DD",
  "date-time": "a date, as YYYY-MM-DD, with THH:MM:SS and the offset from UTC if they are given",
};
const CONSTRAINTS = [
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength"],
];

/** The schema is the caller's own, so it stands in the system message, as instructions do. */
export function promptForRecord({ ballot, fields, rationale }: RecordRequest): BaseMessage[] {
  const hasOpen = fields.some(({ type }) => type !== "choice");
  const hasChoice = fields.some(({ type }) => type === "choice");
  const task = [
    "Fill in each field of a record about the question's material. Give each value that could be right the probability that it is.",
    hasChoice &&
      `For a field with options, use only those. Their probabilities must sum to ${ballot.noneOfThese ? "at most 1: what is left is the chance that none is right" : "1"}.`,
    hasOpen &&
      `For any other field give up to ${MOST_VALUES} values, and "${NOT_STATED}" if the material may not give one. Their probabilities must sum to at most 1: what is left is the chance that the right value is another.`,
  ].filter(Boolean);
  const entries = fields.map(
    ({ name }) => `${JSON.stringify(name)}: {"<value>": <probability>, …}`,
  );
  if (rationale) entries.unshift(`"${reasonKey(fields)}": "<a sentence or two>"`);
  return promptFor(ballot, {
    task: `${task.join(" ")}\n\nThe fields:\n${fields.map(describeField).join("\n")}`,
    format: `Reply with one JSON object and nothing else, in this form:\n{${entries.join(", ")}}`,
  });
}

/** A record may have a field of the usual name. */
export function reasonKey(fields: readonly Field[]): string {
  let key = "reason";
  while (fields.some(({ name }) => name.split(".")[0] === key)) key = `_${key}`;
  return key;
}

export function describeField(field: Field): string {
  const { name, description } = field;
  return `- ${JSON.stringify(name)} (${kindOf(field)})${description && `: ${description}`}`;
}

function kindOf(field: Field): string {
  const { type, schema, options } = field;
  if (type === "choice") {
    const described = answersTo(field).map((answer, i) =>
      [JSON.stringify(answer), options[i]?.description].filter(Boolean).join(" = "),
    );
    return `options: ${described.join("; ")}`;
  }
  // zod gives each format a long pattern, and each integer the bounds of a safe one.
  const wording = type === "string" ? [schema.format ? "format" : "pattern"] : [];
  const limits = [...wording, ...CONSTRAINTS]
    .filter(
      (key) =>
        schema[key] !== undefined && Math.abs(Number(schema[key])) !== Number.MAX_SAFE_INTEGER,
    )
    .map((key) => `${key} ${JSON.stringify(schema[key])}`);
  return [
    schema.type === "integer" ? "a whole number, in digits alone" : KINDS[type],
    ...limits,
  ].join("; ");
}
