import { CredalGraphError, type ErrorCode } from "@credalgraph/core";
import { InputError, printable, systemCode } from "@credalgraph/core/helpers";

/** Why a local model could not be fetched, loaded or asked. The message names cause and fix. */
export class LocalModelError extends CredalGraphError {
  override readonly name = "LocalModelError";

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    // Messages quote names from downloaded files, which must not steer a terminal.
    super(code, printable(message.replace(/\s+/g, " ")), options);
  }
}

const withCode = (code: ErrorCode) => (message: string, cause?: unknown) =>
  new LocalModelError(code, message, cause === undefined ? {} : { cause });

export const contextOverflow = withCode("context-overflow");
export const corruptModel = withCode("corrupt-model");
export const downloadFailed = withCode("download-failed");
export const engineMissing = withCode("engine-missing");
export const modelNotFound = withCode("model-not-found");
export const unsupportedModel = withCode("unsupported-model");

export function unsupportedInput(message: string, options?: ErrorOptions): InputError {
  return new InputError("unsupported-input", printable(message), options);
}

export function cannotRun(cause: unknown): never {
  const message = `llama.cpp could not run the model (${reasonOf(cause)}). Check that it is of the kind that you need, or use another.`;
  throw unsupportedModel(message, cause);
}

export function damagedWeights(): LocalModelError {
  return corruptModel(
    "The model's output is all zeros or NaN, so its weights are damaged. Download or export it again.",
  );
}

/** The innermost message: `fetch` says only "fetch failed", and keeps the reason in `cause`. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause !== undefined) return reasonOf(error.cause);
  return (error.message || systemCode(error) || error.name).replace(/\.$/, "");
}
