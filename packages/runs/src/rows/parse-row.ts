import { readLabels } from "@credalgraph/agents/offline";
import type { Report } from "@credalgraph/core";
import { checkCandidates, InputError, quote } from "@credalgraph/core/internal";
import { isRecord } from "../files/json.ts";
import { checkLabel, idText, matchLabel, scalarText } from "../labels.ts";
import { asCandidate } from "../levels.ts";
import type { RunRow, StoredRow } from "./run-row.ts";
import { notRecorded, withSamples } from "./sampled-row.ts";

type Fields = Record<string, unknown>;

/** Reads a parsed line of either format, but leaves its numbers unchecked. */
export function parseRow(value: unknown, fallbackId: string): RunRow {
  if (!isRecord(value)) throw notARow();
  const id = value.id === undefined ? fallbackId : idText(value.id);
  const row = value.version === undefined ? fromCompact(id, value) : fromStored(id, value);

  if (value.question) row.question = value.question as RunRow["question"];
  if (typeof value.verify === "string") row.verify = value.verify;
  if (isRecord(value.compare)) row.compare = value.compare as unknown as RunRow["compare"];
  if (value.openEnded === true) row.openEnded = true;
  if (typeof value.time === "string") row.time = value.time;
  if (isRecord(value.metadata)) row.metadata = value.metadata;
  if (typeof value.audit === "boolean") row.audit = value.audit;
  for (const field of ["answer", "baseline"] as const) {
    const label = row.schema ? recordLabelIn(value, field, row.schema) : labelIn(value, field);
    if (label) row[field] = matchLabel(asCandidate(label, row.rubric), row.candidates) ?? label;
  }
  if (row.answer !== undefined) checkLabel(row.answer, row, "invalid-run");
  return row;
}

function labelIn(fields: Fields, field: string): string | undefined {
  if (fields[field] === undefined || fields[field] === null) return undefined;
  const label = scalarText(fields[field]);
  if (label === undefined) throw invalidRun(`The ${field} is not text. Give one candidate.`);
  return label.trim() ? label : undefined;
}

/** `batch` writes it as JSON text, and a person who edits the row may write the object itself. */
function recordLabelIn(fields: Fields, field: string, schema: Fields): string | undefined {
  const text = isRecord(fields[field]) ? JSON.stringify(fields[field]) : labelIn(fields, field);
  return text && readLabels(schema, text, "invalid-run").size > 0 ? text : undefined;
}

function fromStored(id: string, fields: Fields): RunRow {
  if (String(fields.version) !== "1") {
    const found = `The row has version ${quote(fields.version)}, and only version 1 is known`;
    throw invalidRun(`${found}. Upgrade credalgraph.`);
  }
  const { panel, verdict, reports } = fields as Partial<StoredRow>;
  const candidates = fields.candidates ?? verdict?.candidates;
  const members = reports ?? verdict?.members;
  const hasReports = Array.isArray(members) && members.every(isRecord);
  if (!verdict || !hasReports || !Array.isArray(candidates)) {
    throw invalidRun("A row of version 1 needs candidates and a verdict. Write it with `batch`.");
  }
  const { noneOfThese = null, inputDigest, merged, rubric, schema, violations } = verdict;
  return {
    id,
    candidates,
    noneOfThese,
    members,
    panel,
    verdict,
    inputDigest,
    ...(merged && { merged }),
    ...(rubric && { rubric }),
    ...(schema && { schema, violations }),
  };
}

function fromCompact(id: string, fields: Fields): RunRow {
  // A log may use these names for something else, such as a count or the row's total.
  const [stated, sampled] = [byMember(fields.members), byMember(fields.samples)];
  if (!stated && !sampled) {
    const shape = '"members": {"gpt": [0.7, 0.3], …} or "samples": {"gpt": ["42", "41"], …}';
    throw invalidRun(`The row has no ${shape}. If it is a question, run \`batch\` on it first.`);
  }
  const listed = Array.isArray(fields.candidates) ? fields.candidates : [];
  const candidates = listed.map((candidate) => scalarText(candidate) ?? candidate);
  if (stated || candidates.length > 0) checkCandidates(candidates);
  const members = Object.entries(stated ?? {}).map(
    ([member, numbers]): Report =>
      numbers === null
        ? notRecorded(member)
        : { id: member, status: "ok", probabilities: numbersIn(numbers) },
  );
  const rated: RunRow = { id, candidates, members };
  const noneOfThese = labelIn(fields, "noneOfThese");
  if (noneOfThese) rated.noneOfThese = noneOfThese;
  const row = sampled ? withSamples(rated, sampled) : rated;
  if (isRecord(fields.cost)) addCosts(row.members, fields.cost);
  return row;
}

function byMember(value: unknown): Fields | undefined {
  return isRecord(value) && Object.keys(value).length > 0 ? value : undefined;
}

function addCosts(members: Report[], costs: Fields): void {
  if (!members.some(({ id }) => Object.hasOwn(costs, id))) return;
  for (const report of members) {
    const cost = Object.hasOwn(costs, report.id) ? numberIn(costs[report.id]) : null;
    if (cost !== null && !(Number.isFinite(cost) && cost >= 0)) {
      const found = `The cost of ${quote(report.id)} is ${quote(costs[report.id])}`;
      throw invalidRun(`${found}. Give a number, 0 or more, or null if it is not known.`);
    }
    report.usage = { calls: report.usage?.calls ?? 1, inputTokens: 0, outputTokens: 0, cost };
  }
}

function numbersIn(stated: unknown): number[] {
  return Array.isArray(stated) ? stated.map(numberIn) : (stated as number[]);
}

/** Logs often hold numbers as text. Whatever else is there is left to be refused by name. */
function numberIn(value: unknown): number {
  const isNumeral = typeof value === "string" && /^[\d.]+(e-?\d+)?$/i.test(value);
  return (isNumeral ? Number(value) : value) as number;
}

export function invalidRun(message: string): InputError {
  return new InputError("invalid-run", message);
}

export function notARow(): InputError {
  return invalidRun("This is not a row. A run is JSON Lines: one whole object on each line.");
}
