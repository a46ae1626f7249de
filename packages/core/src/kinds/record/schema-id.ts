import type { JsonSchema } from "../../question/spec.ts";
import { shortHash } from "../../random.ts";
import { answersTo } from "./field.ts";
import { fieldsOf } from "./read-schema.ts";

/** A hash of what members are asked of a record, however its schema is written. */
export function schemaIdOf(schema: JsonSchema): string {
  const asked = fieldsOf(schema).map((field) => {
    const options = field.options.map(({ answer, description }) => [answer, description]).sort();
    return JSON.stringify([
      field.name,
      field.type,
      field.description,
      answersTo(field).sort(),
      options,
    ]);
  });
  return shortHash(asked.sort().join());
}
