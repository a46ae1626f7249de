import type { Field, List, Part } from "@credalgraph/core/kinds/record";
import { answersTo, fieldsIn, isField, NOT_STATED, partsIn } from "@credalgraph/core/kinds/record";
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
export function promptForRecord({ ballot, fields, rationale }: RecordRequest) {
  const parts = fields.flatMap(partsIn);
  const checked = parts.filter(({ isUnchecked }) => !isUnchecked);
  const values = checked.filter(isField).filter(({ path }) => path !== "");
  const lists = checked.filter((part) => part.type === "list");
  const hasOpen = values.some(({ type }) => type !== "choice");
  const hasChoice = values.some(({ type }) => type === "choice");
  const task = [
    "Fill in each field of a record about the question's material. Give each value that could be right the probability that it is.",
    hasChoice &&
      `For a field with options, use only those. Their probabilities must sum to ${ballot.noneOfThese ? "at most 1: what is left is the chance that none is right" : "1"}.`,
    hasOpen &&
      `For any other field give up to ${MOST_VALUES} values, and "${NOT_STATED}" if the material may not give one. Their probabilities must sum to at most 1: what is left is the chance that the right value is another.`,
    lists.some(({ labels }) => labels) &&
      "For a set, give each option the probability that it applies. Any number may apply, so these need not sum to 1.",
    lists.some(({ labels }) => !labels) &&
      'For a list, give every item that could belong, in the order of the material and as often as it occurs, with the probability that it belongs. Fill in an item\'s fields as if it does. "complete" is the probability that you have missed no item.',
    checked.length < parts.length && "Where the form shows no probability, write the value alone.",
  ].filter(Boolean);
  const entries = fields.map(entryFor);
  if (rationale) entries.unshift(`"${reasonKey(fields)}": "<a sentence or two>"`);
  return promptFor(ballot, {
    task: `${task.join(" ")}\n\nThe fields:\n${describeFields(fields).join("\n")}`,
    format: `Reply with one JSON object and nothing else, in this form:\n{${entries.join(", ")}}`,
  });
}

function entryFor(field: Field | List): string {
  return `${JSON.stringify(field.key)}: ${formOf(field)}`;
}

/** How a reply is to give a part. */
export function formOf(part: Part): string {
  if (part.type === "object") return `{${fieldsIn(part).map(entryFor).join(", ")}}`;
  const isPlain = part.isUnchecked || part.path === "";
  if (part.type !== "list") return isPlain ? '"<value>"' : '{"<value>": <probability>, …}';
  if (part.isUnchecked) return `[${formOf(part.item)}, …]`;
  if (part.labels) return '{"<option>": <probability>, …}';
  const item = `{"value": ${formOf(part.item)}, "probability": <probability>}`;
  return `{"items": [${item}, …], "complete": <probability>}`;
}

/** A record may have a field of the usual name. */
export function reasonKey(fields: readonly Part[]): string {
  let key = "reason";
  while (fields.some(({ name }) => name.split(".")[0] === key)) key = `_${key}`;
  return key;
}

/** A line for each field, and for each list one before those of its items. */
export function describeFields(fields: readonly Part[]): string[] {
  return fields.flatMap(partsIn).flatMap((part) => {
    if (part.type === "object") return [];
    const limits = limitsOf(part).map((key) => `${key} ${JSON.stringify(part.schema[key])}`);
    const kind = [kindOf(part), ...limits].join("; ");
    return `- ${JSON.stringify(part.name)} (${kind})${part.description && `: ${part.description}`}`;
  });
}

function kindOf(part: Field | List): string {
  if (part.type === "list") return part.labels ? "a set" : "a list";
  if (part.schema.type === "integer") return "a whole number, in digits alone";
  if (part.type !== "choice") return KINDS[part.type];
  const described = answersTo(part).map((answer, i) =>
    [JSON.stringify(answer), part.options[i]?.description].filter(Boolean).join(" = "),
  );
  return `options: ${described.join("; ")}`;
}

/** The keywords of a part's schema that a member is told of. */
function limitsOf({ type, schema }: Field | List): string[] {
  if (type === "list") return ["minItems", "maxItems", "uniqueItems"].filter((key) => schema[key]);
  // zod gives each format a long pattern, and each integer the bounds of a safe one.
  const wording = type === "string" ? [schema.format ? "format" : "pattern"] : [];
  return [...wording, ...CONSTRAINTS].filter(
    (key) => schema[key] !== undefined && Math.abs(Number(schema[key])) !== Number.MAX_SAFE_INTEGER,
  );
}
