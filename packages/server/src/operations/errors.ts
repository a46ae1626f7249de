import { InputError } from "@credalgraph/core/helpers";

export function notFound(thing: string): InputError {
  return new InputError(
    "not-found",
    `There is no such ${thing}. Check the id; it may have been deleted.`,
  );
}

export function keyReused(): InputError {
  const message = "This Idempotency-Key was used with another body. Give each request its own.";
  return new InputError("idempotency-key-reused", message);
}
