/** Whether two answers are one. It may be async, so as to compare SQL or code by what it returns. */
export type SameAnswer = (a: string, b: string) => boolean | Promise<boolean>;

export type IsSame = (a: string, b: string) => boolean;

/**
 * Lets synchronous rules use a `sameAnswer` that may be async. Each pair is compared once, and one
 * at a time. A comparison that fails merges nothing, which can only split the vote.
 */
export class Comparer {
  readonly #sameAnswer: SameAnswer;
  readonly #onError: (error: unknown) => void;
  readonly #known = new Map<string, Map<string, boolean>>();

  constructor(sameAnswer: SameAnswer, onError: (error: unknown) => void = () => {}) {
    this.#sameAnswer = sameAnswer;
    this.#onError = onError;
  }

  /**
   * The result of a pure `rule`. It is run with each unknown pair taken to differ, and those pairs
   * are then compared in order. One that proves the same may change the rest, so it runs again.
   */
  async apply<T>(rule: (isSame: IsSame) => T): Promise<T> {
    while (true) {
      const unknown: [string, string][] = [];
      const result = rule((a, b) => {
        const known = this.#known.get(a)?.get(b);
        if (known === undefined) unknown.push([a, b]);
        return known ?? false;
      });
      if (await this.#allDiffer(unknown)) return result;
    }
  }

  async #allDiffer(pairs: readonly [string, string][]): Promise<boolean> {
    for (const [a, b] of pairs) {
      const row = this.#known.get(a) ?? new Map<string, boolean>();
      this.#known.set(a, row);
      if (!row.has(b)) row.set(b, await this.#compare(a, b));
      if (row.get(b)) return false;
    }
    return true;
  }

  async #compare(a: string, b: string): Promise<boolean> {
    try {
      const isSame = await this.#sameAnswer(a, b);
      if (typeof isSame === "boolean") return isSame;
      throw new TypeError(`It returned ${typeof isSame}, not true or false.`);
    } catch (error) {
      this.#onError(error);
      return false;
    }
  }
}
