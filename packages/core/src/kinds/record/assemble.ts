import type { Outcome } from "../../gate/ruling.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { Verdict } from "../../verdict/verdict.ts";
import { gravestOutcome, groundsOfWhole } from "../whole.ts";
import { answersIn, hashRecord, leadingRecord } from "./answers.ts";
import { INCOMPLETE, isWithin, PRESENT } from "./field.ts";
import { recordOf } from "./value.ts";

/** Accepts the record only if every field is accepted, and the schema takes them all. */
export function assembleRecord(poll: Poll, items: Item<Verdict>[]): Verdict {
  const schema = poll.schema!;
  const fields = Object.fromEntries(items.map((item) => [item.name, item.poll]));
  const polls = new Map(Object.entries(fields));
  const { answers, unchecked } = answersIn({ ...poll, fields }, (name) => fields[name]!.answer);
  const { value, missing } = recordOf(schema, answers);
  const answerTo = (name: string) => (polls.has(name) ? fields[name]!.answer : answers.get(name));
  const hash = poll.violations && hashRecord(leadingRecord({ ...poll, fields }));
  // An item that none of the members heard lists has no verdict, and is absent.
  const isMet = ([name, answer]: [string, string]) =>
    answerTo(name) === undefined ? answer !== PRESENT : answerTo(name) === answer;
  const refused = (poll.violations ?? [])
    .filter(({ answers, record = hash }) => record === hash && Object.entries(answers).every(isMet))
    .flatMap(({ answers }) => Object.keys(answers).filter((name) => answerTo(name) !== undefined));
  const faulty = new Set([...missing, ...refused]);
  const isHeld = (name: string, item = polls.get(name)) =>
    item?.status !== "accept" || faulty.has(name) || (item.listed && item.answer === INCOMPLETE);
  const held = [...new Set([...polls.keys(), ...faulty])].filter((name) => isHeld(name));
  const outcome = outcomeOf(held, polls, value);
  return {
    ...outcome,
    ...(outcome.status === "accept" && { value }),
    unsure: withoutInnerNames(held, polls),
    fields,
    ...(unchecked.size > 0 && { unchecked: Object.fromEntries(unchecked) }),
    ...groundsOfWhole(poll, Object.values(fields), outcome),
    schema,
    ...(poll.violations && { violations: poll.violations }),
    ...(poll.merged && { merged: poll.merged }),
  };
}

/** An item that may not belong stands for all its fields, which follow it. */
function withoutInnerNames(names: string[], polls: ReadonlyMap<string, Verdict>): string[] {
  let doubted: string | undefined;
  return names.filter((name) => {
    if (doubted !== undefined && isWithin(name, doubted)) return false;
    const item = polls.get(name);
    const isItem = name.endsWith("]") && item?.candidates[0] === PRESENT;
    doubted = isItem && item.status !== "accept" ? name : undefined;
    return true;
  });
}

/** An unchecked field has no verdict, and is unsure only if the schema refuses it. */
function outcomeOf(held: string[], polls: ReadonlyMap<string, Verdict>, value: object): Outcome {
  if (held.length === 0) {
    return { status: "accept", reason: "confident", answer: JSON.stringify(value) };
  }
  const refused: Outcome = { status: "abstain", reason: "none-of-these", answer: null };
  const unsure = held.map((name) => polls.get(name) ?? refused);
  return gravestOutcome(unsure.map((item) => (item.status === "accept" ? refused : item)));
}
