export const NONE_OF_THESE = "None of these";

/** A candidate that happens to read "None of these" is an ordinary one, so ours gives way. */
export function noneOfTheseBeside(candidates: readonly string[]): string {
  let name = NONE_OF_THESE;
  for (let n = 2; candidates.includes(name); n++) name = `${NONE_OF_THESE} (${n})`;
  return name;
}
