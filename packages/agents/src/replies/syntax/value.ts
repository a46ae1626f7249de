/** Parsed JSON, or a table. Scalars keep their spelling, so that "70%" and 0,7 can be read later. */
export type Value = string | Value[] | Fields;

/** An object as written: in order, and with any repeated keys. */
export type Fields = { fields: KeyValue[] };
export type KeyValue = [key: string, value: Value];

/** A value, and where it stands in the reply. */
export type Block = { value: Value; start: number; end: number };

export function isText(value: Value): value is string {
  return typeof value === "string";
}

export function isFields(value: Value): value is Fields {
  return !isText(value) && !Array.isArray(value);
}

/** The values of every field whose key matches, however deeply it is wrapped. */
export function valuesAt(value: Value, key: RegExp): Value[] {
  if (isText(value)) return [];
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, key));
  return value.fields.flatMap(([name, inner]) => (key.test(name) ? [inner] : valuesAt(inner, key)));
}

/** The text with the blocks blanked out. Positions stay as they were. */
export function outside(text: string, blocks: readonly Block[]): string {
  let rest = "";
  for (const { start, end } of blocks) {
    rest += `${text.slice(rest.length, start)}${" ".repeat(end - start - 1)}\n`;
  }
  return rest + text.slice(rest.length);
}
