import type { ErrorCode } from "./error-code.ts";
import { InputError, printable, quote } from "./errors.ts";

/** As much of a zod schema as `parse` uses, since this package has no dependencies. */
interface Schema<T> {
  safeParse(
    value: unknown,
  ): { success: true; data: T } | { success: false; error: { issues: Issue[] } };
}

interface Issue {
  code?: string;
  path: PropertyKey[];
  message: string;
  keys?: string[];
}

/** Checks options or input against a schema, and names the first fault with its place. */
export function parse<T>(schema: Schema<T>, value: unknown, code: ErrorCode, subject: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw invalidAt(result.error.issues[0]!, code, subject);
}

export function invalidAt(issue: Issue, code: ErrorCode, subject: string): InputError {
  const place =
    issue.path.length > 0 ? `${subject}, ${issue.path.join(".").slice(0, 200)}` : subject;
  const fault =
    issue.code === "unrecognized_keys"
      ? `unknown key ${issue.keys!.slice(0, 5).map(quote).join(", ")}. Remove it, or fix its spelling`
      : issue.message;
  return new InputError(code, printable(`${place}: ${fault}.`));
}
