// From the verdicts on a record's items to the record that they make.

import { shortHash } from "../../random.ts";
import { isUsable } from "../../reports/report.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ListItem, Verdict } from "../../verdict/verdict.ts";
import type { Answers, Field, List, Part } from "./field.ts";
import { ABSENT, fieldsIn, NOT_STATED, PRESENT } from "./field.ts";
import { itemsIn } from "./polls.ts";
import { readSchema } from "./read-schema.ts";
import { likeliestIn } from "./stated.ts";
import { recordOf } from "./value.ts";

/** An item's answer, or null if it has none. `offers` gives that of each member that lists it. */
export type AnswerOf = (name: string, part: Field | List, offers: () => string[]) => string | null;

/** The record that the items' leaders make, whether or not they were accepted. */
export function leadingRecord(record: Poll & Pick<Verdict, "fields">) {
  const leaders = new Map<string, string | null>();
  for (const [name, { leader, noneOfThese }] of Object.entries(record.fields!))
    leaders.set(name, leader === noneOfThese ? null : leader);
  const { answers } = answersIn(record, (name) => leaders.get(name) ?? null);
  return { answers, leaders, value: recordOf(record.schema!, answers).value };
}

/** Of the value, unchecked fields included, since that is all that a schema is shown. */
export function hashRecord({ value }: { value: object }): string {
  return shortHash(JSON.stringify(value));
}

/** The record's answers, and the member that each unchecked field is taken from. */
export function answersIn(record: Poll & Pick<Verdict, "fields">, answerOf: AnswerOf) {
  const polls = record.fields!;
  const answers: Answers = new Map();
  const unchecked = new Map<string, string>();

  const fill = (part: Part, prefix: string, places: ListItem["listedBy"]) => {
    for (const field of fieldsIn(part)) {
      const name = prefix + field.path;
      /** Each member's likeliest answers, in the order of the panel. */
      const offered = () =>
        record.members.filter(isUsable).flatMap((report) => {
          const found = places.find(({ id }) => id === report.id);
          return found
            ? { id: report.id, own: likeliestIn(report, field, found.place, prefix) }
            : [];
        });
      if (field.isUnchecked) {
        const all = offered();
        const taken = all.find(({ own }) => hasValue(own.get(name))) ?? all[0];
        for (const [each, answer] of taken?.own ?? [[name, NOT_STATED]]) answers.set(each, answer);
        if (taken) unchecked.set(name, taken.id);
      } else if (field.type === "list") {
        const present = itemsIn(field, name, polls).filter(
          (item) =>
            answerOf(item.name, field, () => votesOn(polls[item.name]!, places)) === PRESENT,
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

/** Whether each of the members that list an item's holder lists the item too. */
function votesOn({ members }: Poll, places: ListItem["listedBy"]): string[] {
  const voters = members.filter(isUsable).filter(({ id }) => places.some((each) => each.id === id));
  return voters.map(({ probabilities }) => (probabilities![0]! > 0 ? PRESENT : ABSENT));
}

function hasValue(answer: string | string[] | undefined): boolean {
  return answer !== NOT_STATED && Boolean(answer?.length);
}
