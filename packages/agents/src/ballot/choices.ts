import type { Rubric } from "@credalgraph/core";
import type { JsonSchema, Passage } from "@credalgraph/core/kinds";

/** Lists, not an object keyed by text, because a checkpoint would drop `__proto__`. */
export interface Choices {
  candidates: string[];
  /** Empty where a candidate has none. */
  descriptions: string[];
  /** The last candidate, if it stands for "none of these". */
  noneOfThese: string | null;
  /** Every member sees the candidates in this order. */
  keepsOrder?: true;
  /** Only of a score. */
  rubric?: Rubric;
  /** What members rate, where the candidates are `pass` and `fail`. */
  levels?: Choices;
  /** Of a record, which has no candidates but those of its fields. */
  schema?: JsonSchema;
  /** Of a text whose claims are checked, which likewise has none of its own. */
  passage?: Passage;
  sources?: string[];
}
