export { answersTo, type Field, type JsonSchema, NOT_STATED } from "./field.ts";
export { fieldsOf, invalidSchema, readSchema, SCHEMA_LIMITS } from "./read-schema.ts";
export { schemaIdOf } from "./schema-id.ts";
export { isObject, recordOf, valueAt } from "./value.ts";
