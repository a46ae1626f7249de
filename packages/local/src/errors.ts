import { CredalGraphError, type ErrorCode } from "@credalgraph/core";
import { InputError, printable } from "@credalgraph/core/helpers";

/** Why a local model could not be fetched, loaded or asked. The message names cause and fix. */
export class LocalModelError extends CredalGraphError {
  override readonly name = "LocalModelError";

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    // Messages quote names from downloaded files, which must not steer a terminal.
    super(code, printable(message.replace(/\s+/g, " ")), options);
  }
}

export function unsupportedInput(message: string, options?: ErrorOptions): InputError {
  return new InputError("unsupported-input", printable(message), options);
}

export function cannotRun(cause: unknown): never {
  const message = `llama.cpp could not run the model (${reasonOf(cause)}). Check that it is of the kind that you need, or use another.`;
  throw new LocalModelError("unsupported-model", message, { cause });
}

export function damagedWeights(): LocalModelError {
  return new LocalModelError(
    "corrupt-model",
    "The model's output is all zeros or NaN, so its weights are damaged. Download or export it again.",
  );
}

/** The innermost message: `fetch` says only "fetch failed", and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause !== undefined) return reasonOf(error.cause);
  return (error.message || codeOf(error) || error.name).replace(/\.$/, "");
}

/** The `code` of a Node.js error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
