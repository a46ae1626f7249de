import type { ErrorCode } from "@credalgraph/core";
import {
  CircuitState,
  ConsecutiveBreaker,
  circuitBreaker,
  DelegateBackoff,
  handleWhenResult,
  isBrokenCircuitError,
} from "cockatiel";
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
  readonly #circuit;
  readonly #threshold: number;
  #opened: Pause = { code: "provider-error" as ErrorCode, message: "", until: 0 };
  #held = { code: "provider-error" as ErrorCode, message: "", until: 0, isLong: false };

  /** Samples share a breaker, and one question must not be enough to open it. */
  constructor(samples = 1) {
    this.#threshold = (FAILURES_TO_OPEN - 1) * samples + 1;
    this.#circuit = circuitBreaker(
      handleWhenResult((result) => result instanceof OutageFailure),
      {
        breaker: new ConsecutiveBreaker(this.#threshold),
        halfOpenAfter: new DelegateBackoff(({ attempt, result }) => {
          const { code, message } = (result as { value: OutageFailure }).value;
          const pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (attempt - 1));
          this.#opened = {
            code,
            message: `It failed ${this.#threshold + attempt - 1} times in a row. ${message}`,
            until: Date.now() + pauseMs,
          };
          return pauseMs;
        }),
      },
    );
  }

  /** Present from when the member is taken for down until a probe succeeds or a long hold ends. */
  get pause(): Pause | undefined {
    const { state } = this.#circuit;
    const { isLong, ...held } = this.#held;
    if (state === CircuitState.Closed) return isLong && held.until > Date.now() ? held : undefined;
    const probed = state === CircuitState.HalfOpen ? Date.now() + PROBE_POLL_MS : 0;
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
    const mayStall = this.#circuit.state === CircuitState.HalfOpen && opened.code === "timeout";
    if (now < opened.until || mayStall) throw this.#refusal();
    if (now < held.until) throw new OutageFailure(held.code, held.message, held.until - now);
  }

  /**
   * Makes one request, which fails with a `Failure`. An outage counts only if it `endsCall`, so
   * that a blip which many calls meet at once, and then retry past, opens nothing.
   */
  async run<T>(send: () => Promise<T>, endsCall: (failure: Failure) => boolean): Promise<T> {
    const isClosed = () => this.#circuit.state === CircuitState.Closed;
    let request!: Promise<T>;
    // To the circuit, what is returned is a success or a failure, and what is thrown is neither.
    const observe = async () => {
      const isProbe = !isClosed();
      request = send();
      return request.then(
        () => undefined,
        (error) => {
          if (!(error instanceof Failure)) throw error;
          if (!(error instanceof OutageFailure)) return undefined;
          if (isProbe || (isClosed() && endsCall(error))) return error;
          throw error;
        },
      );
    };
    this.check();
    try {
      await this.#circuit.execute(observe);
    } catch (error) {
      throw isBrokenCircuitError(error) ? this.#refusal() : error;
    }
    return request;
  }

  #refusal(): OutageFailure {
    return new OutageFailure(this.#opened.code, this.#opened.message);
  }
}
