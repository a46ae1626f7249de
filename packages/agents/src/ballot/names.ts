/** The candidates that a panel adds by itself. */
export { NONE_OF_THESE, noneOfTheseBeside } from "@credalgraph/core/internal";
export const VERIFY_CANDIDATES: readonly string[] = ["correct", "incorrect"];
export const COMPARE_CANDIDATES: readonly string[] = ["a", "b", "tie"];
