/** The candidates that a panel adds by itself. */
export const NONE_OF_THESE = "None of these";
export const VERIFY_CANDIDATES: readonly string[] = ["correct", "incorrect"];
export const COMPARE_CANDIDATES: readonly string[] = ["a", "b", "tie"];

/** A candidate that happens to read "None of these" is an ordinary one, so ours gives way. */
export function noneOfTheseBeside(candidates: readonly string[]): string {
  let name = NONE_OF_THESE;
  for (let n = 2; candidates.includes(name); n++) name = `${NONE_OF_THESE} (${n})`;
  return name;
}
