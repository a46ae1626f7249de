import { quoteSome } from "@credalgraph/core/helpers";
import type { RunRow } from "@credalgraph/runs";
import { counted } from "../format.ts";
import { questionKey } from "./seen.ts";

const IDS_SHOWN = 10;

/** A question's place in the order in which `label` draws them. */
export interface Draw {
  order: number;
  key: string;
}

/** Questions that the file of labels does not number were drawn in the order of their keys. */
export function compareDraws(a: Draw, b: Draw): number {
  return a.order - b.order || Number(a.key > b.key) - Number(a.key < b.key);
}

/**
 * Finds the questions that a person passed over: blanks that were drawn before the last label.
 * They tend to be the hard ones, so the rest flatter the panel. Later blanks were never reached.
 * `keep` says what to remember of a row that may turn out to be a skip.
 */
export function findSkips<Kept>(keep: (row: RunRow) => Kept) {
  const blanks = new Map<string, Draw & { kept: Kept }>();
  const labelled = new Set<string>();
  const groupOrders = new Map<string | undefined, number>();
  let lastLabel: Draw | undefined;

  /** A row is also blank where its label leaves out some of its items. */
  function add(row: RunRow, isBlank = row.answer === undefined): void {
    if (row.drawOrder === undefined) return;
    // A group that grows keeps the place at which it was drawn.
    const order = groupOrders.get(row.group) ?? row.drawOrder;
    if (row.group !== undefined) groupOrders.set(row.group, order);
    const draw = { order, key: questionKey(row) };
    if (!isBlank) labelled.add(draw.key);
    else if (!blanks.has(draw.key)) blanks.set(draw.key, { ...draw, kept: keep(row) });
    const isLatest = !lastLabel || compareDraws(draw, lastLabel) > 0;
    if (row.answer !== undefined && isLatest) lastLabel = draw;
  }

  /** After the last row. */
  function list(): Kept[] {
    const last = lastLabel;
    return [...blanks.values()]
      .filter((draw) => last && compareDraws(draw, last) <= 0 && !labelled.has(draw.key))
      .map(({ kept }) => kept);
  }

  return { add, list };
}

export function describeSkips(ids: readonly string[], consequence: string): string[] {
  if (ids.length === 0) return [];
  return [
    `The labels skip ${counted(ids.length, "question")} (${quoteSome(ids, IDS_SHOWN)}). ${consequence} \`credalgraph label\` shows them first.`,
  ];
}
