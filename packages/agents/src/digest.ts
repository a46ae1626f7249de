/** The first `length` hex digits of the SHA-256 of a value's JSON. */
export function digestOf(value: unknown, length: number): string {
  // Loaded late, since a replay imports this file and seldom calls it.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}
