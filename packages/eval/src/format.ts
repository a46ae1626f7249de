import { printable } from "@credalgraph/core/helpers";

/** Stands in a table for a figure that does not exist. */
export const NONE = "–";

/** Null where there is nothing to divide by. */
export function ratio(part: number, total: number): number | null {
  return total > 0 ? part / total : null;
}

export function percent(share: number | null | undefined): string {
  return share === null || share === undefined ? NONE : `${(100 * share).toFixed(1)}%`;
}

/** A limit as the user gave it, unrounded: 0.025 is "2.5%". */
export function exactPercent(share: number): string {
  return `${Number((100 * share).toPrecision(10))}%`;
}

export function decimal(value: number | null, digits = 3): string {
  return value === null ? NONE : value.toFixed(digits);
}

export function whole(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}

/** "1 row", "2,000 rows". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** In the currency of the members' prices, which we are not told. */
export function money(cost: number): string {
  return cost >= 1 ? cost.toFixed(2) : cost.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** A difference of two shares, in percentage points with its sign. */
export function points(difference: number): string {
  const size = Math.abs(100 * difference).toFixed(1);
  return Number(size) === 0 ? size : `${difference < 0 ? "−" : "+"}${size}`;
}

export function milliseconds(ms: number | undefined): string {
  if (ms === undefined) return NONE;
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Text on one line, cut between characters if it is longer than `most`. */
export function shorten(text: string, most = Number.POSITIVE_INFINITY): string {
  const letters = [...printable(text.replace(/\s+/g, " ").trim())];
  return letters.length <= most ? letters.join("") : `${letters.slice(0, most - 1).join("")}…`;
}
