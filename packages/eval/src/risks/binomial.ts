/** The chance of at most `errors` errors in `trials` independent trials that each err at `rate`. */
export function binomialTail(errors: number, trials: number, rate: number): number {
  // Each term comes from the last in logarithms, since the first underflows from about 7,000 trials.
  const logOdds = Math.log(rate / (1 - rate));
  let logTerm = trials * Math.log1p(-rate);
  let total = Math.exp(logTerm);
  for (let k = 1; k <= errors; k++) {
    logTerm += logOdds + Math.log((trials - k + 1) / k);
    total += Math.exp(logTerm);
  }
  return Math.min(1, total);
}
