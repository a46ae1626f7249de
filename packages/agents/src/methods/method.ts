import { isObject, isProbability } from "@credalgraph/core/helpers";
import type { Statement } from "@credalgraph/core/internal";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import type { Shape } from "../replies/claims/stated.ts";
import type { Option } from "../replies/options.ts";

export type MethodName = "distribution" | "intervals" | "possibility";

/** How far from 1 a stated sum may be, since models round. */
export const SUM_TOLERANCE = 0.02;

/** One way for a member to state its belief. */
export interface Method extends Shape {
  name: MethodName;
  /** What the prompt asks for. */
  task: string;
  /** How one candidate's entry looks in the reply. It holds no number that a model could copy. */
  placeholder: string;
  /** What a candidate gets that a function leaves out. Without it, none may be left out. */
  ifLeftOut?: number;
  /** Checks that what `complete` gave is coherent. */
  check(numbers: number[], options: readonly Option[]): Reading<Statement>;
}

/** Checks a function's value for each option as a model's reply is checked, but guesses no scale. */
export function checkValues(method: Method, values: unknown[], options: readonly Option[]) {
  const stated = values.flatMap((value = method.ifLeftOut) =>
    method.wanted.map((bound) => {
      const number = bound ? isObject(value) && value[bound] : value;
      return { value: typeof number === "number" ? number : Number.NaN, plain: false };
    }),
  );
  const numbers = method.complete(stated, options);
  return numbers.ok ? method.check(numbers.value, options) : numbers;
}

/** Every wanted number for every option, each in [0, 1]: for methods where no sum can fill a gap. */
export function inFull(wanted: Shape["wanted"]): Shape {
  const complete: Shape["complete"] = (stated, options) => {
    const plain = stated.flatMap((amount) => (amount?.plain ? amount.value : []));
    const divisor = arePercentages(plain) ? 100 : 1;
    const values: number[] = [];
    for (const { label } of options) {
      for (const bound of wanted) {
        const amount = stated[values.length];
        const what = `${bound ? `${bound} bound` : "value"} for ${label}`;
        if (!amount) return refuse(`You gave no ${what}; cover every option.`);
        const value = amount.plain ? amount.value / divisor : amount.value;
        if (!isProbability(value)) return refuse(`The ${what} must be a decimal from 0 to 1.`);
        values.push(value);
      }
    }
    return accept(values);
  };
  return { wanted, complete };
}

/** Only if one number is too large for marks out of ten, and none could be a probability. */
function arePercentages(plain: number[]): boolean {
  return plain.some((value) => value > 10) && plain.every((value) => value === 0 || value > 1);
}
