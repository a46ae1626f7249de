// `matchBy` and `unchecked` are kept in the schema, so that whatever stores a schema stores them.

import { invalidSchema, quote, quoteSome } from "../../errors.ts";
import { isObject } from "../../json.ts";
import type { JsonSchema } from "../../question/spec.ts";
import { checkedIn, type Group, isField, type Part, partsIn } from "./field.ts";

/** How a record is judged, beyond what its schema says. */
export interface RecordRules {
  /** For a list of objects, the field or fields that tell its items apart: `{ lines: "sku" }`. */
  matchBy?: Readonly<Record<string, string | readonly string[]>> | undefined;
  /** Prose fields. Each is taken from one member, outside the gate and the certificate. */
  unchecked?: readonly string[] | undefined;
}

const MATCH_BY = "x-matchBy";
const UNCHECKED = "x-unchecked";

export function withRules(schema: JsonSchema, { matchBy, unchecked }: RecordRules): JsonSchema {
  if (!matchBy && !unchecked) return schema;
  // A copy, since the caller may go on to edit the rules.
  const rules = JSON.stringify({ [MATCH_BY]: matchBy, [UNCHECKED]: unchecked });
  return { ...schema, ...JSON.parse(rules) };
}

/** Marks the parts that a schema's rules name. */
export function applyRules(root: Group, schema: JsonSchema): void {
  const { [MATCH_BY]: matchBy = {}, [UNCHECKED]: unchecked = [] } = schema;
  if (!isObject(matchBy) || !Array.isArray(unchecked)) {
    throw invalidSchema('Give matchBy as { "lines": "sku" }, and unchecked as ["summary"].');
  }
  const parts = partsIn(root).slice(1);
  for (const name of unchecked) {
    for (const part of partsIn(findPart(parts, name, "unchecked", "field")))
      part.isUnchecked = true;
  }
  if (checkedIn(root).length === 0) {
    throw invalidSchema(
      "Every field is unchecked, so there is nothing to decide. Check at least one.",
    );
  }

  const lists = parts.filter((part) => part.type === "list");
  const ofObjects = lists.filter(({ item }) => item.type === "object");
  for (const [name, keys] of Object.entries(matchBy)) {
    const list = findPart(ofObjects, name, "matchBy", "list of objects");
    const fields = checkedIn(list.item).filter(isField);
    const wanted = `checked field of ${quote(name)}`;
    list.matchBy = [keys].flat().map((key) => findPart(fields, key, "matchBy", wanted, "key"));
  }
}

/** `lines.price` names `lines[].price` too. */
function findPart<Found extends Part>(
  parts: readonly Found[],
  given: unknown,
  rule: string,
  wanted: string,
  by: "name" | "key" = "name",
): Found {
  const plain = (name: string) => name.replaceAll("[]", "");
  const names = parts.map((part) => plain(part[by]));
  const found = typeof given === "string" ? parts[names.indexOf(plain(given))] : undefined;
  if (found) return found;
  const fix = names.length > 0 ? `Use one of ${quoteSome([...new Set(names)], 8)}` : "Remove it";
  throw invalidSchema(`${rule} names ${quote(given)}, which is no ${wanted}. ${fix}.`);
}
