import { checkCostsFit } from "../gate/costs.ts";
import type { Outcome, Status } from "../gate/ruling.ts";
import { largest } from "../numbers.ts";
import { certificateOf } from "../profile/certificate.ts";
import { type JsonSchema, NOT_STATED } from "../record/field.ts";
import { readSchema } from "../record/read-schema.ts";
import { schemaIdOf } from "../record/schema-id.ts";
import { recordOf } from "../record/value.ts";
import { totalUsage } from "../reports/usage.ts";
import { verdictOf } from "./aggregate.ts";
import { fieldPolls } from "./field-polls.ts";
import type { AggregateOptions, Poll } from "./poll.ts";
import type { Verdict } from "./verdict.ts";

/** Answers that the schema refuses: one field's, or several together. */
export interface Violation {
  answers: Record<string, string>;
  message: string;
}

/** What the verdict on a record has, beyond any other. */
export interface RecordParts<Name extends string = string> {
  /** By name. That of a nested field is its path, such as `vendor.name`. */
  fields: Record<Name, Verdict>;
  /** The fields that were not accepted, or whose accepted answer the schema refuses. */
  unsure: Name[];
  schema: JsonSchema;
  /** What the schema has against the fields' leaders. Absent if nothing. */
  violations?: Violation[] | undefined;
}

/**
 * The verdict on a record. Checking `status` narrows `value`, of which `answer` is the JSON. The
 * candidates and bounds are in `fields`, and `mmi` is the largest there.
 */
export type RecordVerdict<Value = unknown, Name extends string = string> = Verdict &
  RecordParts<Name> &
  ({ status: "accept"; value: Value } | { status: Exclude<Status, "accept">; value?: undefined });

/** A record has the first of these that any field has. */
const PRECEDENCE = ["unavailable", "abstain", "clarify"] as const;

/**
 * Decides each field, and accepts the record only if the schema takes them all. It stands apart
 * from `aggregate`, so that a browser which bundles that does not load the schema reader.
 */
export function recordVerdictOf(poll: Poll, options: AggregateOptions): Verdict {
  const schema = poll.schema!;
  checkCostsFit(options.costs, { candidates: [] });
  // A certificate counts whole questions or documents, and a field is neither.
  const fields: Record<string, Verdict> = Object.fromEntries(
    fieldPolls(poll, options.profile?.members).map((each) => [
      each.field.name,
      { ...verdictOf(each.poll, options), certificate: null },
    ]),
  );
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
    certificate: certificateOf(options, poll.members, schemaIdOf(schema)),
    schema,
    ...(poll.violations && { violations: poll.violations }),
    ...(poll.inputDigest !== undefined && { inputDigest: poll.inputDigest }),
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
