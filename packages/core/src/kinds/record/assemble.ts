import type { Outcome } from "../../gate/ruling.ts";
import { largest } from "../../numbers.ts";
import { totalUsage } from "../../reports/usage.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { Verdict } from "../../verdict/verdict.ts";
import { NOT_STATED } from "./field.ts";
import { readSchema } from "./read-schema.ts";
import { recordOf } from "./value.ts";

/** A record has the first of these that any field has. */
const PRECEDENCE = ["unavailable", "abstain", "clarify"] as const;

/** Accepts the record only if every field is accepted, and the schema takes them all. */
export function assembleRecord(poll: Poll, items: Item<Verdict>[]): Verdict {
  const schema = poll.schema!;
  const fields = Object.fromEntries(items.map((item) => [item.name, item.poll]));
  const verdicts = Object.values(fields);
  const { value, missing } = recordOf(readSchema(schema), ({ name }) => {
    return fields[name]!.answer ?? NOT_STATED;
  });
  const refused = (poll.violations ?? [])
    .map(({ answers }) => Object.entries(answers))
    .filter((answers) => answers.every(([name, answer]) => fields[name]?.answer === answer))
    .flatMap((answers) => answers.map(([name]) => name));
  const unsure = Object.keys(fields).filter(
    (name) => fields[name]!.status !== "accept" || [...missing, ...refused].includes(name),
  );
  const most = (measure: "mmi" | "mmiUpperBound" | "rawMmi") => {
    const values = verdicts.flatMap((verdict) => verdict[measure] ?? []);
    return values.length > 0 ? largest(values) : null;
  };
  const held = unsure.map((name) => fields[name]!);
  const outcome = outcomeOf(held, value);
  return {
    ...outcome,
    ...(outcome.status === "accept" && { value }),
    unsure,
    fields,
    leader: outcome.answer,
    contenders: [],
    mmi: most("mmi"),
    mmiUpperBound: most("mmiUpperBound"),
    rawMmi: most("rawMmi"),
    bounds: [],
    dissent: null,
    gate: verdicts[0]!.gate,
    entropy: null,
    candidates: [],
    noneOfThese: poll.noneOfThese ?? null,
    members: [...poll.members],
    usage: totalUsage(poll.members.map(({ usage }) => usage)),

    schema,
    ...(poll.violations && { violations: poll.violations }),

    ...(poll.merged && { merged: poll.merged }),
  };
}

function outcomeOf(unsure: readonly Verdict[], value: object): Outcome {
  if (unsure.length === 0) {
    return { status: "accept", reason: "confident", answer: JSON.stringify(value) };
  }
  const outcomes = unsure.map(
    ({ status, reason }) =>
      (status === "accept"
        ? { status: "abstain", reason: "none-of-these", answer: null }
        : { status, reason, answer: null }) as Outcome,
  );
  return PRECEDENCE.flatMap((status) => outcomes.filter((each) => each.status === status))[0]!;
}
