/** The indexes of the values, highest value first, with equal values in one group. */
export function tiedGroups(values: readonly number[]): number[][] {
  const order = values.map((_, index) => index);
  // Subtracting would give NaN for two infinities.
  order.sort((a, b) => Number(values[a]! < values[b]!) - Number(values[a]! > values[b]!));
  const groups: number[][] = [];
  for (const index of order) {
    const last = groups.at(-1);
    if (last && values[last[0]!] === values[index]) last.push(index);
    else groups.push([index]);
  }
  return groups;
}
