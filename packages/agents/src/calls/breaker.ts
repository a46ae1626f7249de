import type { ErrorCode } from "@credalgraph/core";
import { Failure, OutageFailure } from "./failure.ts";

const FAILURES_TO_OPEN = 5;
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 30_000;
/** So that a wild `Retry-After` cannot disable a member for good. */
const LONGEST_HOLD_MS = 3_600_000;
/** When to look again, while a probe is in flight. */
const PROBE_POLL_MS = 1000;

/** Why a member is not being asked, and when it will next be tried, as from `Date.now()`. */
export interface Pause {
  code: ErrorCode;
  message: string;
  until: number;
}

/**
 * A member's circuit breaker, shared by all questions. It opens when several calls in a row have
 * given up in an outage, and after a pause lets one request through as a probe. Apart from that,
 * it holds every request for as long as the provider has asked.
 */
export class Breaker {
  readonly #threshold: number;
  #failuresInARow = 0;
  #opened: Pause | undefined;
  #held = { code: "provider-error" as ErrorCode, message: "", until: 0, isLong: false };
  /** Resolves when the probe that is in flight has ended, in whatever way. */
  #probe: Promise<void> | undefined;

  /** Samples share a breaker, and one question must not be enough to open it. */
  constructor(samples = 1) {
    this.#threshold = (FAILURES_TO_OPEN - 1) * samples + 1;
  }

  /** Present from when the member is taken for down until a probe succeeds or a long hold ends. */
  get pause(): Pause | undefined {
    const { isLong, ...held } = this.#held;
    if (!this.#opened) return isLong && held.until > Date.now() ? held : undefined;
    const probed = this.#probe ? Date.now() + PROBE_POLL_MS : 0;
    return { ...this.#opened, until: Math.max(this.#opened.until, held.until, probed) };
  }

  /** Holds every request for `waitMs`. A hold is long if no call could wait it out. */
  hold({ code, message }: Failure, waitMs: number, isLong: boolean): void {
    const until = Date.now() + Math.min(waitMs, LONGEST_HOLD_MS);
    if (until <= this.#held.until) return;
    const asked = `Its provider asked for a wait of ${Math.ceil(waitMs / 1000)} s.`;
    this.#held = { code, message: `${asked} ${message}`, until, isLong };
  }

  /** Throws the cause if no request may go now. That of a hold says how long to wait. */
  check(): void {
    const [held, opened, now] = [this.#held, this.#opened, Date.now()];
    // Calls wait for the outcome of a probe, unless it is likely to stall.
    const isOpen = opened && (now < opened.until || (this.#probe && opened.code === "timeout"));
    if (isOpen) throw new OutageFailure(opened.code, opened.message);
    if (now < held.until) throw new OutageFailure(held.code, held.message, held.until - now);
  }

  /**
   * Makes one request, which fails with a `Failure`. An outage counts only if it `endsCall`, so
   * that a blip which many calls meet at once, and then retry past, opens nothing.
   */
  async run<T>(send: () => Promise<T>, endsCall: (failure: Failure) => boolean): Promise<T> {
    this.check();
    if (this.#probe) return this.#probe.then(() => this.run(send, endsCall));
    const isProbe = this.#opened !== undefined;
    const request = send();
    const count = (outage?: OutageFailure) => {
      // A request that was sent before the breaker opened says nothing new.
      if (this.#opened && !isProbe) return;
      if (!outage) [this.#failuresInARow, this.#opened] = [0, undefined];
      else if (isProbe || endsCall(outage)) this.#countOutage(outage);
    };
    const counted = request.then(
      () => count(),
      (error) => {
        // Any other failure shows that the member is up. A cancelled request shows nothing.
        if (error instanceof Failure) count(error instanceof OutageFailure ? error : undefined);
      },
    );
    if (isProbe) this.#probe = counted.then(() => (this.#probe = undefined));
    return counted.then(() => request);
  }

  #countOutage({ code, message }: OutageFailure): void {
    const count = ++this.#failuresInARow;
    if (count < this.#threshold) return;
    const pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (count - this.#threshold));
    const cause = `It failed ${count} times in a row. ${message}`;
    this.#opened = { code, message: cause, until: Date.now() + pauseMs };
  }
}
