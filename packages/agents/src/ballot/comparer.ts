import { cached } from "@credalgraph/core/helpers";

/** Whether two answers are one. It may be async, so as to compare SQL or code by what it returns. */
export type SameAnswer = (a: string, b: string) => boolean | Promise<boolean>;

export type IsSame = (a: string, b: string) => boolean;

export type Comparer = ReturnType<typeof createComparer>;

/**
 * Lets synchronous rules use a `sameAnswer` that may be async. Each pair is compared once, and one
 * at a time. A comparison that fails merges nothing, which can only split the vote.
 *
 * The comparer runs a pure `rule` with each unknown pair taken to differ, and then compares those
 * in order. One that proves the same may change the rest, so the rule then runs again.
 */
export function createComparer(sameAnswer: SameAnswer, onError?: (error: unknown) => void) {
  const known = new Map<string, Map<string, boolean>>();

  async function compare(a: string, b: string): Promise<boolean> {
    try {
      const isSame = await sameAnswer(a, b);
      if (typeof isSame === "boolean") return isSame;
      throw new TypeError(`It returned ${typeof isSame}, not true or false.`);
    } catch (error) {
      onError?.(error);
      return false;
    }
  }

  async function allDiffer(pairs: readonly [string, string][]): Promise<boolean> {
    for (const [a, b] of pairs) {
      const row = cached(known, a, () => new Map<string, boolean>());
      if (!row.has(b)) row.set(b, await compare(a, b));
      if (row.get(b)) return false;
    }
    return true;
  }

  return async <T>(rule: (isSame: IsSame) => T): Promise<T> => {
    while (true) {
      const unknown: [string, string][] = [];
      const result = rule((a, b) => {
        const isSame = known.get(a)?.get(b);
        if (isSame === undefined) unknown.push([a, b]);
        return isSame ?? false;
      });
      if (await allDiffer(unknown)) return result;
    }
  };
}
