import type { Statement } from "@credalgraph/core/internal";
import type { Reading } from "@credalgraph/core/text";
import type { Material, Option } from "../replies/index.ts";

export type MethodName = "distribution" | "intervals" | "possibility";

/** A statement's numbers, in the order of the options. */
export type Numbers = Omit<Statement, "rationale">;

/** One way for a member to state its belief. */
export interface Method {
  name: MethodName;
  /** What the prompt asks for. */
  task: string;
  /** How one candidate's entry looks in the reply. It holds no number that a model could copy. */
  placeholder: string;
  /** Reads a model's reply, and checks that it is coherent and no quote from `material`. */
  read(reply: string, options: readonly Option[], material: Material): Reading<Numbers>;
  /** The same check, on the values that a function gave. */
  check(values: readonly unknown[], options: readonly Option[]): Reading<Numbers>;
}

export function isProbability(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= 1;
}
