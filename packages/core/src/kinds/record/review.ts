import { InputError, quote } from "../../errors.ts";
import type { Verdict } from "../../verdict/verdict.ts";
import { type AnswerOf, answersIn } from "./answers.ts";
import { ABSENT, COMPLETE, isWithin, PRESENT } from "./field.ts";
import { readFieldLabel, readFieldLabels, recordIn } from "./labels.ts";
import { fieldsOf } from "./read-schema.ts";
import { recordOf, valueAt } from "./value.ts";

const CODE = "invalid-answer";

/**
 * A record as a reviewer completes it, in JSON. They must settle all that is unsure, and may correct
 * the rest. They give a list whole, or answer for its items by the names in `fields`.
 */
export function completeRecord(verdict: Verdict, given: unknown): string {
  const { schema, fields, unsure } = verdict as Required<Verdict>;
  const names = fieldsOf(schema!).map(({ name }) => name);
  const entries = Object.entries(recordIn(given, CODE));
  const byItem = new Map(
    entries.filter(([name]) => Object.hasOwn(fields!, name) && !names.includes(name)),
  );
  const record = Object.fromEntries(entries.filter(([name]) => !byItem.has(name)));
  const labels = readFieldLabels(schema!, record, CODE);
  for (const name of names) if (valueAt(record, name) === undefined) labels.delete(name);

  const saysPresent = (name: string) => readPresence(name, byItem.get(name));
  const items = [...byItem.keys()].filter((name) => fields![name]!.candidates[0] === PRESENT);
  const dropped = items.filter((name) => !saysPresent(name));
  const added = items.filter((name) => saysPresent(name) && fields![name]!.answer !== PRESENT);
  const replaced = [...names.filter((name) => labels.has(name)), ...dropped];
  const isReplaced = (name: string) =>
    replaced.some((part) => (name.includes("[") ? isWithin(name, part) : name === part));

  const open = unsure!.find((name) => !byItem.has(name) && !isReplaced(name));
  if (open !== undefined) throw leftOpen(verdict, open);
  for (const [name, answer] of byItem) {
    if (fields![name]!.listed && answer !== COMPLETE) throw leftOpen(verdict, name);
  }

  const answerOf: AnswerOf = (name, part, offers) => {
    if (isReplaced(name)) return null;
    if (byItem.has(name))
      return part.type === "list" ? PRESENT : readFieldLabel(part, byItem.get(name), CODE);
    if (!added.some((item) => isWithin(name, item))) return fields![name]!.answer;
    // An item that the reviewer adds is taken as the members list it, where they agree.
    const [offer, ...others] = new Set(offers());
    if (others.length > 0) throw leftOpen(verdict, name);
    return offer ?? null;
  };
  const { answers } = answersIn(verdict, answerOf);
  const { value, unanswered } = recordOf(schema!, new Map([...answers, ...labels]));
  if (unanswered.length === 0) return JSON.stringify(value);
  const message = `The answer leaves out ${quote(unanswered[0])}. Give its value, or null if it is not stated.`;
  throw new InputError(CODE, message);
}

function readPresence(name: string, answer: unknown): boolean {
  if (answer === PRESENT || answer === true) return true;
  if (answer === ABSENT || answer === false || answer === null) return false;
  throw new InputError(CODE, `${quote(name)} is an item. Answer "${PRESENT}" or "${ABSENT}".`);
}

function leftOpen({ fields }: Verdict, name: string): InputError {
  const item = fields![name];
  const fixes = [
    item?.listed && `Give the whole list, or answer ${quote(COMPLETE)} if no item is missing`,
    item?.candidates[0] === PRESENT && `Answer "${PRESENT}" or "${ABSENT}", or give the whole list`,
  ];
  const fix = fixes.find(Boolean) || "Give its value, or null if it is not stated";
  return new InputError(CODE, `The panel is unsure of ${quote(name)}. ${fix}.`);
}
