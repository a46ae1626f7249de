import type { JsonSchema } from "../../question/spec.ts";
import { shortHash } from "../../random.ts";
import { answersTo, type Field, type List, partsIn } from "./field.ts";
import { readSchema } from "./read-schema.ts";

/** A hash of what members are asked of a record and how it is judged, however its schema is written. */
export function schemaIdOf(schema: JsonSchema): string {
  const asked = partsIn(readSchema(schema)).flatMap((part) => {
    if (part.type === "object") return [];
    const marks = part.isUnchecked ? ["unchecked"] : [];
    return JSON.stringify([part.name, part.type, part.description, ...termsOf(part), ...marks]);
  });
  return shortHash(asked.sort().join());
}

function termsOf(part: Field | List): unknown[] {
  if (part.type === "list") return part.matchBy.map(({ name }) => name).sort();
  const options = part.options.map(({ answer, description }) => [answer, description]).sort();
  return [answersTo(part).sort(), options];
}
