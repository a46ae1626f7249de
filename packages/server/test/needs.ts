/**
 * Whether tests that need a program can run. Where it is missing they skip and say so, unless CI
 * has named it in `variable`: then they run, and fail.
 */
export function canUse(program: string, variable: string | undefined, isThere: boolean): boolean {
  if (isThere || (process.env.CI && variable && process.env[variable])) return true;
  const fix = variable ? `Set ${variable}` : "Install it";
  process.stderr.write(`Skipping the tests that need ${program}. ${fix} to run them.\n`);
  return false;
}
