import { seededRandom } from "../random.ts";
import { answersTo, type JsonSchema } from "./field.ts";
import { fieldsOf } from "./read-schema.ts";

/** Stands for what members are asked of a record, however its schema is written. */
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
  const text = asked.sort().join();
  const word = (salt: number) => Math.floor(seededRandom(salt + text)() * 2 ** 32);
  return [1, 2].map((salt) => word(salt).toString(16).padStart(8, "0")).join("");
}
