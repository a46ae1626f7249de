// The parts of a record, for its module in `agents`, and for readers and renderers.

export { hashRecord, leadingRecord } from "./answers.ts";
export * from "./field.ts";
export { schemaIdOf } from "./kind.ts";
export { labelsAsText, readFieldLabels, readPartLabels } from "./labels.ts";
export { dateTimeSpellings, instantOf } from "./read-date.ts";
export { fieldsOf, readSchema, SCHEMA_LIMITS } from "./read-schema.ts";
export { conventionIn, mayMeanNotStated, readValue, textOfValue } from "./read-value.ts";
export { type RecordRules, withRules } from "./rules.ts";
export { sameText } from "./same-value.ts";
export { allStatedIn, bySupport } from "./stated.ts";
export { valueAt } from "./value.ts";
