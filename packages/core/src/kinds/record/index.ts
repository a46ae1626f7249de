// The parts of a record, for its module in `agents`, and for readers and renderers.

export { leadingRecord } from "./answers.ts";
export type { Answers, Field, List, Part } from "./field.ts";
export {
  answersTo,
  COMPLETE,
  fieldsIn,
  holdsNulls,
  isField,
  isWithin,
  itemNamesIn,
  labelsOf,
  NOT_STATED,
  nameOfWhole,
  PRESENT,
  partsIn,
} from "./field.ts";
export { labelsAsText, readFieldLabels, readPartLabels } from "./labels.ts";
export { dateTimeSpellings, instantOf } from "./read-date.ts";
export { fieldsOf, readSchema, SCHEMA_LIMITS, valueFieldsOf } from "./read-schema.ts";
export { conventionIn, mayMeanNotStated, readValue, textOfValue } from "./read-value.ts";
export { completeRecord } from "./review.ts";
export { invalidSchema, type RecordRules, withRules } from "./rules.ts";
export { sameText } from "./same-value.ts";
export { schemaIdOf } from "./schema-id.ts";
export { allStatedIn, bySupport } from "./stated.ts";
export { keyOf, valueAt } from "./value.ts";
