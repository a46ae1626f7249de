import { noneOfTheseBeside } from "../../belief/none-of-these.ts";
import { InputError, quote } from "../../errors.ts";
import { sum } from "../../numbers.ts";
import {
  isUsable,
  type Report,
  type StatedValue,
  type UsableReport,
} from "../../reports/report.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import { answersTo, type Field, NOT_STATED } from "./field.ts";
import { fieldsOf } from "./read-schema.ts";
import { commonSpelling } from "./same-value.ts";

/** Each field of a record as a question of its own. What the reports cost stays with the record. */
export function fieldPolls(record: Poll, heard?: readonly string[]): Item[] {
  const proposers = record.members.filter(isUsable).filter(({ id }) => heard?.includes(id) ?? true);
  return fieldsOf(record.schema!).map((field) => ({
    name: field.name,
    poll: fieldPoll(record, field, proposers),
  }));
}

function fieldPoll(record: Poll, field: Field, proposers: readonly UsableReport[]): Poll {
  const heard = bySupport(proposers.flatMap((report) => statedIn(report, field)));
  const merged = (record.merged ?? [])
    .filter((group) => group.field === field.name)
    .map(({ candidate, wordings }) => {
      // A live panel would know only the wordings of the members that it has heard.
      const all = [candidate, ...wordings];
      const first = heard.find((answer) => all.includes(answer)) ?? candidate;
      return { candidate: first, wordings: all.filter((wording) => wording !== first) };
    });
  const spelled = commonSpelling(field, heard);
  const statedBy = (report: UsableReport) =>
    statedIn(report, field).map(({ answer, probability }) => ({
      answer:
        merged.find(({ wordings }) => wordings.includes(answer))?.candidate ?? spelled(answer),
      probability,
    }));
  const isOpen = field.type !== "choice";
  const stated = isOpen ? bySupport(proposers.flatMap(statedBy)) : [];
  const answers = isOpen ? [...new Set([...stated, NOT_STATED])] : answersTo(field);
  const noneOfThese = isOpen || record.noneOfThese ? noneOfTheseBeside(answers) : null;

  const members = record.members.map(({ attempts, latencyMs, usage, ...report }): Report => {
    if (report.status !== "ok") return report;
    const own = statedBy(report);
    const probabilities = answers.map((answer) => supportFor(answer, own));
    if (noneOfThese) probabilities.push(Math.max(0, Number((1 - sum(probabilities)).toFixed(12))));
    return { id: report.id, status: "ok", probabilities };
  });
  const candidates = noneOfThese ? [...answers, noneOfThese] : answers;
  return { candidates, noneOfThese, members, ...(merged.length > 0 && { merged }) };
}

export function statedIn({ id, fields = {} }: UsableReport, { name }: Field): StatedValue[] {
  const stated = fields?.[name];
  const isStated = (each: StatedValue) => typeof each?.answer === "string" && each.probability >= 0;
  if (Array.isArray(stated) && stated.every(isStated)) return stated;
  const fix = "Give a list of { answer, probability } under `fields`.";
  throw new InputError("invalid-report", `${quote(id)} states nothing of ${quote(name)}. ${fix}`);
}

/** The distinct answers, likeliest first, whatever the order of the members. */
export function bySupport(stated: readonly StatedValue[]): string[] {
  return [...new Set(stated.map(({ answer }) => answer))]
    .map((answer) => ({ answer, support: Number(supportFor(answer, stated).toFixed(9)) }))
    .sort((a, b) => b.support - a.support || (a.answer < b.answer ? -1 : 1))
    .map(({ answer }) => answer);
}

function supportFor(answer: string, stated: readonly StatedValue[]): number {
  return sum(stated.filter((each) => each.answer === answer).map((each) => each.probability));
}
