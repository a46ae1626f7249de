import type { ErrorCode } from "./error-code.ts";

const BRAND = Symbol.for("credalgraph.error");

/**
 * The base of every error that credalgraph throws. Each `code` is stable, and is listed in
 * docs/reference/errors.md. Abstaining is never an error.
 */
export class CredalGraphError extends Error {
  override name = "CredalGraphError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Like `instanceof`, but also true of an error from a second copy of the package. */
  static isInstance(error: unknown): error is CredalGraphError {
    return typeof error === "object" && error !== null && BRAND in error;
  }
}

/** The caller is at fault: the same call will fail again until its input or settings change. */
export class InputError extends CredalGraphError {
  override name = "InputError";

  static override isInstance(error: unknown): error is InputError {
    return CredalGraphError.isInstance(error) && error.name === "InputError";
  }
}

const withCode = (code: ErrorCode) => (message: string) => new InputError(code, message);

export const cannotCalibrate = withCode("cannot-calibrate");
export const invalidBelief = withCode("invalid-belief");
export const invalidCandidates = withCode("invalid-candidates");
export const invalidCosts = withCode("invalid-costs");
export const invalidFile = withCode("invalid-file");
export const invalidGate = withCode("invalid-gate");
export const invalidGraph = withCode("invalid-graph");
export const invalidInput = withCode("invalid-input");
export const invalidLabels = withCode("invalid-labels");
export const invalidOptions = withCode("invalid-options");
export const invalidProfile = withCode("invalid-profile");
export const invalidQuestion = withCode("invalid-question");
export const invalidQuestions = withCode("invalid-questions");
export const invalidReport = withCode("invalid-report");
export const invalidRun = withCode("invalid-run");
export const invalidScale = withCode("invalid-scale");
export const invalidSchema = withCode("invalid-schema");
export const invalidScores = withCode("invalid-scores");
export const limitExceeded = withCode("limit-exceeded");
export const oneClass = withCode("one-class");

/** A mistyped option would otherwise be ignored. `owner` is the function that takes them. */
export function checkOptionNames(owner: string, options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw invalidOptions(`${owner} has no option ${quote(unknown)}. Use ${known.join(", ")}.`);
}

/** Says where a fault in the input lies. Other errors are returned as they are. */
export function located(place: string, error: unknown): unknown {
  if (!InputError.isInstance(error)) return error;
  return new InputError(error.code, `${printable(place)}: ${error.message}`);
}

/** Does `work`, and says that any fault in its input lies at this place. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw located(place, error);
  }
}

/** The `code` of a Node.js error, such as ENOENT. */
export function systemCode(error: unknown): string {
  return (error as { code?: string } | undefined)?.code ?? "";
}

/** A value as a message shows it: quoted, short, and with nothing that a terminal would obey. */
export function quote(value: unknown): string {
  const text = typeof value === "string" ? value : String(value);
  const short = text.length > 60 ? `${text.slice(0, 59)}…` : text;
  return printable(typeof value === "string" ? JSON.stringify(short) : short);
}

/** Spells out control characters and direction overrides, so that text stays text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The first few of some texts, quoted, and how many more there are. */
export function quoteSome(texts: readonly string[], most: number): string {
  const more = texts.length > most ? ` and ${texts.length - most} more` : "";
  return texts.slice(0, most).map(quote).join(", ") + more;
}
