import { CredalGraphError, type ErrorCode } from "@credalgraph/core";

/** Why one attempt at a member gave nothing usable. It ends as a failed report, never as a throw. */
export class Failure extends CredalGraphError {
  override name = "Failure";
  /** Whether to try again: never, at once, after a backoff, or after this many milliseconds. */
  readonly retry: "never" | "now" | "backoff" | number;

  constructor(code: ErrorCode, message: string, retry: Failure["retry"] = "never") {
    super(code, message);
    this.retry = retry;
  }

  /** The same failure, where another try would do harm. */
  final(): Failure {
    return new (this.constructor as typeof Failure)(this.code, this.message);
  }
}

/** A failure of the member, not of the question: any other question would probably meet it too. */
export class OutageFailure extends Failure {}
