import { noneOfTheseBeside } from "../../belief/none-of-these.ts";
import { sum } from "../../numbers.ts";
import { isUsable, type Report, type UsableReport } from "../../reports/report.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import { reportsOnItem } from "../whole.ts";
import { answersTo, type Field, fieldsIn, NOT_STATED, type Part } from "./field.ts";
import { type Holder, listPolls } from "./list-polls.ts";
import { spellingOf } from "./match.ts";
import { readSchema } from "./read-schema.ts";
import { commonSpelling } from "./same-value.ts";
import { bySupport, statedIn, supportFor } from "./stated.ts";

/** Each field of a record, and each item of its lists, as a question of its own. */
export function fieldPolls(record: Poll, heard?: readonly string[]): Item[] {
  const proposers = record.members.filter(isUsable).filter(({ id }) => heard?.includes(id) ?? true);
  const sources = proposers.map((report) => ({ report, place: "", probability: 1 }));
  const spell = spellingOf(record, proposers);
  // A list's items are those of the members heard, so the others' reports say nothing of them.
  const members = record.members.map(
    (report): Report =>
      isUsable(report) && !proposers.includes(report)
        ? { id: report.id, status: "skipped" }
        : report,
  );
  const ofLists = { ...record, members };

  const pollsIn = (part: Part, holder: Holder): Item[] =>
    fieldsIn(part).flatMap((field) => {
      if (field.isUnchecked) return [];
      if (field.type === "list")
        return listPolls(field, { ...holder, record: ofLists }, spell, pollsIn);
      return { name: holder.prefix + field.path, poll: fieldPoll(field, holder) };
    });
  return pollsIn(readSchema(record.schema!), { record, prefix: "", sources });
}

/** A field of an item has a value only if the item belongs, and is otherwise not stated. */
function writtenBy(report: UsableReport, { path }: Field, { prefix, sources }: Holder) {
  if (!prefix) return statedIn(report, path);
  const source = sources.find((each) => each.report === report);
  if (!source) return [{ answer: NOT_STATED, probability: 1 }];
  const stated = statedIn(report, source.place + path).map(({ answer, probability }) => ({
    answer,
    probability: probability * source.probability,
  }));
  return [...stated, { answer: NOT_STATED, probability: 1 - source.probability }];
}

function fieldPoll(field: Field, holder: Holder): Poll {
  const { record, prefix } = holder;
  const proposers = holder.sources.map(({ report }) => report);
  const heard = bySupport(proposers.flatMap((report) => writtenBy(report, field, holder)));
  const merged = (record.merged ?? [])
    .filter((group) => group.field === field.name)
    .flatMap(({ candidate, wordings }) => {
      // A live panel would know only the wordings of the members that it has heard.
      const all = [candidate, ...wordings];
      const first = heard.find((answer) => all.includes(answer));
      if (first === undefined) return prefix ? [] : { candidate, wordings };
      return { candidate: first, wordings: all.filter((wording) => wording !== first) };
    });
  const spelled = commonSpelling(field, heard);
  const statedBy = (report: UsableReport) =>
    writtenBy(report, field, holder).map(({ answer, probability }) => ({
      answer:
        merged.find(({ wordings }) => wordings.includes(answer))?.candidate ?? spelled(answer),
      probability,
    }));
  const isOpen = field.type !== "choice";
  const stated = isOpen ? bySupport(proposers.flatMap(statedBy)) : answersTo(field);
  const answers = isOpen || prefix ? [...new Set([...stated, NOT_STATED])] : stated;
  const noneOfThese = isOpen || record.noneOfThese ? noneOfTheseBeside(answers) : null;

  const members = reportsOnItem(record.members, (report) => {
    const own = statedBy(report);
    const probabilities = answers.map((answer) => supportFor(answer, own));
    if (noneOfThese) probabilities.push(Math.max(0, Number((1 - sum(probabilities)).toFixed(12))));
    return probabilities;
  });
  const candidates = noneOfThese ? [...answers, noneOfThese] : answers;
  return { candidates, noneOfThese, members, ...(merged.length > 0 && { merged }) };
}
