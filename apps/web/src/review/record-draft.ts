// A record while a person edits it: the text of each field, and for each list the names of its items.
import type { Verdict } from "@credalgraph/core";
import {
  type Answers,
  fieldsIn,
  fieldsOf,
  isField,
  itemNamesIn,
  labelsAsText,
  leadingRecord,
  NOT_STATED,
  type Part,
  PRESENT,
  readFieldLabels,
  readSchema,
  readValue,
  valueAt,
} from "@credalgraph/core/kinds/record";
import { shortLabels } from "@credalgraph/eval/interval-plot";
import type { Review } from "@credalgraph/server";

/** Where a part stands: its `name` in the draft, and the `path` by which the server's errors go. */
export interface Place {
  part: Part;
  name: string;
  path: string;
}

/** Set in a draft while nobody has said whether an unsure item belongs in its list. */
export const doubtOn = (item: string) => `?${item}`;

/** The fields and lists of a record or of an item, or the items of a list. */
export function placesIn({ part, name, path }: Place, draft: Answers): Place[] {
  if (part.type === "list") {
    return itemNamesIn(draft, name).map((item, i) => ({
      part: part.item,
      name: item,
      path: `${path}.${i}`,
    }));
  }
  if (isField(part)) return [];
  return fieldsIn(part).map((each) => ({
    part: each,
    name: name + each.path,
    path: path + each.path,
  }));
}

export function rootOf({ schema }: Verdict): Place {
  return { part: readSchema(schema!), name: "", path: "" };
}

export function allPlacesIn(place: Place, draft: Answers): Place[] {
  return placesIn(place, draft).flatMap((each) => [each, ...allPlacesIn(each, draft)]);
}

/** The values that members give for a field that was not accepted. */
function offersFor({ fields = {} }: Verdict, name: string): string[] {
  const { answer, candidates = [], noneOfThese } = fields[name] ?? {};
  return answer ? [] : candidates.filter((each) => each !== noneOfThese && each !== NOT_STATED);
}

/** The values of an unsure item are not listed as unsure, though its members may differ on them. */
export function isInDoubt(verdict: Verdict, name: string): boolean {
  return verdict.unsure!.includes(name) || offersFor(verdict, name).length > 1;
}

/** The answer that stands, or else what the panel accepted. In an audit that would sway the reviewer. */
export function startingDraft({ answer, audited, verdict }: Review): Answers {
  if (answer !== null) return readFieldLabels(verdict.schema!, answer, "invalid-answer");
  const { fields = {} } = verdict;
  const isItem = (name: string) => name.endsWith("]") && fields[name]?.candidates[0] === PRESENT;
  const doubted = Object.keys(fields).filter((name) => isItem(name) && isInDoubt(verdict, name));
  const listed = doubted.map((name) => [name, { ...fields[name]!, leader: PRESENT }]);
  const { answers } = leadingRecord({
    ...verdict,
    fields: { ...fields, ...Object.fromEntries(listed) },
  });
  for (const { part, name } of allPlacesIn(rootOf(verdict), answers)) {
    if (part.isUnchecked) continue;
    if (audited) answers.delete(name);
    else if (doubted.includes(name)) answers.set(doubtOn(name), PRESENT);
    else if (!isField(part) || isItem(name)) continue;
    else if (isInDoubt(verdict, name)) answers.delete(name);
    // Those who leave an item out say "not stated" of its values, and may be the majority.
    else for (const offer of offersFor(verdict, name)) answers.set(name, offer);
  }
  return answers;
}

/** The record as JSON, or the first fault in the draft. */
export function readDraft(review: Review, draft: Answers) {
  const { verdict } = review;
  const start = startingDraft(review);
  const labels: Answers = new Map(draft);
  for (const { part, name, path } of allPlacesIn(rootOf(verdict), draft)) {
    if (draft.has(doubtOn(name))) return { path, problem: "Keep this item, or remove it." };
    if (part.type === "list") labels.set(name, itemNamesIn(draft, name));
    if (!isField(part)) continue;
    const text = String(draft.get(name) ?? "");
    if (!text.trim()) return { path, problem: `Give its value, or “${NOT_STATED}”.` };
    // A person's 1.500 may mean either number, but the panel's own is no riddle.
    const isRead = text === start.get(name) || verdict.fields![name]?.candidates.includes(text);
    if (isRead || text === NOT_STATED) continue;
    const reading = readValue(part, text);
    if (!reading.ok) return { path, problem: reading.problem };
    labels.set(name, reading.value);
  }
  return { answer: labelsAsText(verdict.schema!, labels) };
}

/** The server fills in what an answer leaves out, so a field without a value must say null. */
export function withEveryField({ schema }: Verdict, answer: string): string {
  if (!schema) return answer;
  const record = JSON.parse(answer);
  const entries = fieldsOf(schema).map(({ name }) => [name, valueAt(record, name) ?? null]);
  return JSON.stringify(Object.fromEntries(entries));
}

/** Each field in which two records differ, as in `total “99” instead of “120”`, with values cut to `letters`. */
export function differences({ schema }: Verdict, answer: string, other: string, letters: number) {
  const [ours, theirs] = [answer, other].map((each) =>
    readFieldLabels(schema!, each, "invalid-answer"),
  );
  return [...new Set([...ours!.keys(), ...theirs!.keys()])].flatMap((name) => {
    const [one = NOT_STATED, two = NOT_STATED] = [ours!.get(name), theirs!.get(name)];
    if (one === two || Array.isArray(one) || Array.isArray(two)) return [];
    const [shown, otherShown] = shortLabels([one, two], letters);
    return `${name} “${shown}” instead of “${otherShown}”`;
  });
}
