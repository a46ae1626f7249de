import { EventEmitter, once } from "node:events";

interface Bill {
  cost: number;
  /** For work that stopped early, the estimate for the part that it did, or the rest would look cheap. */
  estimated?: number;
  /** The part of the cost that later work will not repeat. */
  oneOff?: number;
}

/**
 * Keeps spending under a limit. What work costs is known only afterwards, so each piece in flight
 * holds its estimate, scaled by the most that any has yet run over its own.
 */
export class Budget {
  readonly #limit: number;
  readonly #events = new EventEmitter();
  #lastInLine = Promise.resolve(true);
  #spent = 0;
  #inFlight = 0;
  #estimatedInFlight = 0;
  /** Unknown until something has been billed. */
  #overrun: number | undefined;

  constructor(limit = Number.POSITIVE_INFINITY) {
    this.#limit = limit;
  }

  /**
   * Runs `work` once it fits. False if it never can, and then for all that follows, since picking
   * out the cheap pieces would bias the results.
   */
  async spend(estimate: number, work: () => Promise<Bill>): Promise<boolean> {
    this.#lastInLine = this.#lastInLine.then((isOpen) => isOpen && this.#reserve(estimate));
    if (!(await this.#lastInLine)) return false;
    try {
      const { cost, estimated = estimate, oneOff = 0 } = await work();
      this.#spent += cost;
      const overrun = (cost - oneOff) / estimated;
      if (estimated > 0 && overrun > 0) this.#overrun = Math.max(this.#overrun ?? 0, overrun);
      return true;
    } finally {
      this.#inFlight--;
      this.#estimatedInFlight -= estimate;
      this.#events.emit("settled");
    }
  }

  async #reserve(estimate: number): Promise<boolean> {
    while (!this.#allows(estimate)) {
      if (this.#inFlight === 0) return false;
      await once(this.#events, "settled");
    }
    this.#inFlight++;
    this.#estimatedInFlight += estimate;
    return true;
  }

  #allows(estimate: number): boolean {
    if (this.#limit === Number.POSITIVE_INFINITY || estimate === 0) return true;
    // Thinking can cost a hundred times the estimate, so the first piece goes alone.
    if (this.#overrun === undefined && this.#inFlight > 0) return false;
    const held = (this.#estimatedInFlight + estimate) * (this.#overrun ?? 1);
    return this.#spent + held <= this.#limit * (1 + 1e-9);
  }
}
