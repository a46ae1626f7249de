import type { Report } from "@credalgraph/core";
import { invalidRun, isObject, pick, quote, scalarText, within } from "@credalgraph/core/helpers";
import { checkCandidates, type Framing, specOf } from "@credalgraph/core/internal";
import {
  frameKind,
  frameQuestion,
  KINDS,
  type KindName,
  kindNameOf,
} from "@credalgraph/core/kinds";
import { checkLabel } from "@credalgraph/core/text";
import { idText } from "../labels.ts";
import { groupOf } from "./groups.ts";
import type { RunRow, StoredRow } from "./run-row.ts";
import { notRecorded, withSamples } from "./sampled-row.ts";

type Fields = Record<string, unknown>;

const MARKS = ["verify", "compare", "ground", "openEnded"];
const UNMARKED = kindNameOf({});
/** Most rows are of a choice with no descriptions, so its hash is not made again for each. */
const PLAIN = [false, true].map((hasNoneOfThese) => frameQuestion(UNMARKED, {}, hasNoneOfThese));
const NOT_A_ROW = "This is not a row. A run is JSON Lines: one whole object on each line.";

/** Reads a parsed line of either format, but leaves its numbers unchecked. */
export function parseRow(value: unknown, fallbackId: string): RunRow {
  if (!isObject(value)) throw invalidRun(NOT_A_ROW);
  const id = value.id === undefined ? fallbackId : idText(value.id);
  const row = value.version === undefined ? fromCompact(id, value) : fromStored(id, value);

  if (value.question) row.question = value.question as RunRow["question"];
  if (MARKS.some((mark) => mark in value)) Object.assign(row, specOf(pick(value, MARKS)));
  const kind = kindNameOf(row);
  const framing = framingOfRow(row, kind, value as Partial<StoredRow>);
  if (framing) row.framing = framing;
  const name = scalarText(value.name);
  if (name) row.name = name;
  const group = groupOf(value);
  if (group !== undefined) row.group = group;
  if (typeof value.time === "string") row.time = value.time;
  if (isObject(value.metadata)) row.metadata = value.metadata;
  if (typeof value.audit === "boolean") row.audit = value.audit;
  if (typeof value.drawOrder === "number") row.drawOrder = value.drawOrder;
  if (value.drawnWith !== undefined) row.drawnWith = scalarText(value.drawnWith) ?? null;
  for (const field of ["answer", "baseline"] as const) {
    const written = value[field] ?? "";
    if (typeof written === "string" && !written.trim()) continue;
    const label = within(`The ${field}`, () => KINDS[kind].readLabel(row, written, "invalid-run"));
    if (label !== undefined) row[field] = label;
  }
  if (row.answer !== undefined) checkLabel(row.answer, row, "invalid-run");
  return row;
}

/** How a row's question was put. Where its verdict does not say, it is what the line shows. */
function framingOfRow(row: RunRow, kind: KindName, line: Partial<StoredRow>): Framing | undefined {
  const { verdict, panel, noneOfThese } = row;
  if (verdict?.framing) return verdict.framing;
  // A compact row with no mark may as well be the log of a score or a comparison.
  if (!panel?.members) return kind === UNMARKED ? undefined : frameKind(kind);

  const framing: Framing =
    kind === UNMARKED && !line.descriptions
      ? { ...PLAIN[noneOfThese ? 1 : 0] }
      : frameQuestion(kind, wordedIn(row, line), Boolean(noneOfThese));
  const members = panel.members.map(({ id, baseUrlHash }) => [id, { server: baseUrlHash }]);
  framing.members = Object.fromEntries(members);
  if (line.instructions !== undefined) framing.hasOwnPolicy = true;
  return framing;
}

function wordedIn({ candidates }: RunRow, line: Partial<StoredRow>) {
  const described = candidates.map((name, i) => [name, line.descriptions?.[i] ?? ""]);
  return { ...line, candidates: Object.fromEntries(described) };
}

function fromStored(id: string, fields: Fields): RunRow {
  if (String(fields.version) !== "1") {
    const found = `The row has version ${quote(fields.version)}, and only version 1 is known`;
    throw invalidRun(`${found}. Upgrade credalgraph.`);
  }
  const { panel, verdict, reports } = fields as Partial<StoredRow>;
  const candidates = fields.candidates ?? verdict?.candidates;
  const members = reports ?? verdict?.members;
  const hasReports = Array.isArray(members) && members.every(isObject);
  if (!verdict || !hasReports || !Array.isArray(candidates)) {
    throw invalidRun("A row of version 1 needs candidates and a verdict. Write it with `batch`.");
  }
  const { noneOfThese = null, inputDigest } = verdict;
  const carried = { inputDigest, ...pick(verdict, ["merged", "violations"]), ...specOf(verdict) };
  return { id, candidates, noneOfThese, members, panel, verdict, ...carried };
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
  if (stated || candidates.length > 0) checkCandidates(candidates, fields.noneOfThese);
  const members = Object.entries(stated ?? {}).map(
    ([member, numbers]): Report =>
      numbers === null
        ? notRecorded(member)
        : { id: member, status: "ok", probabilities: numbersIn(numbers) },
  );
  const rated: RunRow = { id, candidates, members };
  const noneOfThese = scalarText(fields.noneOfThese);
  if (noneOfThese) rated.noneOfThese = noneOfThese;
  const row = sampled ? withSamples(rated, sampled) : rated;
  if (isObject(fields.cost)) addCosts(row.members, fields.cost);
  return row;
}

function byMember(value: unknown): Fields | undefined {
  return isObject(value) && Object.keys(value).length > 0 ? value : undefined;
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
