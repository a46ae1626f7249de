/** The candidates that a panel adds by itself. */
export const NONE_OF_THESE = "None of these";
export const VERIFY_CANDIDATES: readonly string[] = ["correct", "incorrect"];
export const COMPARE_CANDIDATES: readonly string[] = ["a", "b", "tie"];
