// The parts of a record, for its module in `agents`, and for readers and renderers.

export { answersTo, type Field, NOT_STATED } from "./field.ts";
export { bySupport, statedIn } from "./field-polls.ts";
export { labelsAsText, readFieldLabel, readFieldLabels } from "./labels.ts";
export { dateTimeSpellings, instantOf } from "./read-date.ts";
export { fieldsOf, invalidSchema, readSchema, SCHEMA_LIMITS } from "./read-schema.ts";
export { conventionIn, mayMeanNotStated, readValue, textOfValue } from "./read-value.ts";
export { sameText } from "./same-value.ts";
export { schemaIdOf } from "./schema-id.ts";
export { recordOf, valueAt } from "./value.ts";
