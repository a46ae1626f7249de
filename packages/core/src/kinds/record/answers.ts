// From the verdicts on a record's items to the answers that make the record.

import { isUsable, type Report } from "../../reports/report.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ListItem, Verdict } from "../../verdict/verdict.ts";
import type { Answers, Field, List, Part } from "./field.ts";
import { ABSENT, fieldsIn, NOT_STATED, PRESENT } from "./field.ts";
import { itemsIn } from "./list-polls.ts";
import { readSchema } from "./read-schema.ts";
import { likeliestIn } from "./stated.ts";
import { recordOf } from "./value.ts";

type Places = ListItem["listedBy"];

/** An item's answer, or null if it has none. `offers` gives that of each member that lists it. */
export type AnswerOf = (name: string, part: Field | List, offers: () => string[]) => string | null;

/** The record that the items' leaders make, whether or not they were accepted. */
export function leadingRecord(verdict: Verdict) {
  const leaders = new Map<string, string | null>();
  for (const [name, { leader, noneOfThese }] of Object.entries(verdict.fields!))
    leaders.set(name, leader === noneOfThese ? null : leader);
  const { answers } = answersIn(verdict, verdict.fields!, (name) => leaders.get(name) ?? null);
  return { answers, leaders, value: recordOf(readSchema(verdict.schema!), answers).value };
}

/** The record's answers, and the member that each unchecked field is taken from. */
export function answersIn(record: Poll, items: Record<string, Verdict>, answerOf: AnswerOf) {
  const polls = new Map(Object.entries(items));
  const answers: Answers = new Map();
  const unchecked = new Map<string, string>();

  const fill = (part: Part, prefix: string, places: Places) => {
    for (const field of fieldsIn(part)) {
      const name = prefix + field.path;
      const offered = () => offersOf(record.members, places, field, prefix);
      if (field.isUnchecked) {
        const all = offered();
        const taken = all.find(({ own }) => hasValue(own.get(name))) ?? all[0];
        for (const [each, answer] of taken?.own ?? [[name, NOT_STATED]]) answers.set(each, answer);
        if (taken) unchecked.set(name, taken.id);
      } else if (field.type === "list") {
        const present = itemsIn(field, name, polls).filter(
          (item) =>
            answerOf(item.name, field, () => votesOn(polls.get(item.name)!, places)) === PRESENT,
        );
        const names = present.map((item) => item.name);
        answers.set(name, names);
        for (const item of present) {
          if (item.value === undefined) fill(field.item, item.name, item.listedBy);
          else answers.set(item.name, item.value);
        }
      } else {
        const offers = () => offered().map(({ own }) => own.get(name) as string);
        answers.set(name, answerOf(name, field, offers) ?? NOT_STATED);
      }
    }
  };
  const everyone = record.members.map(({ id }) => ({ id, place: "" }));
  fill(readSchema(record.schema!), "", everyone);
  return { answers, unchecked };
}

/** Each member's likeliest answers to a part, in the order of the panel. */
function offersOf(members: readonly Report[], places: Places, part: Part, prefix: string) {
  return members.filter(isUsable).flatMap((report) => {
    const found = places.find(({ id }) => id === report.id);
    return found ? { id: report.id, own: likeliestIn(report, part, found.place, prefix) } : [];
  });
}

/** Whether each of the members that list an item's holder lists the item too. */
function votesOn({ members }: Poll, places: Places): string[] {
  const voters = members.filter(isUsable).filter(({ id }) => places.some((each) => each.id === id));
  return voters.map(({ probabilities }) => (probabilities![0]! > 0 ? PRESENT : ABSENT));
}

function hasValue(answer: string | string[] | undefined): boolean {
  return answer !== NOT_STATED && Boolean(answer?.length);
}
