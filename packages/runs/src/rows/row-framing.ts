import type { Framing } from "@credalgraph/core/internal";
import { frameKind, frameQuestion, kindNameOf } from "@credalgraph/core/kinds";
import type { RunRow, StoredRow } from "./run-row.ts";

/** How a row's question was put. Where its verdict does not say, it is what the line shows. */
export function framingOfRow(row: RunRow, line: Partial<StoredRow>): Framing | undefined {
  const { verdict, panel, candidates, noneOfThese } = row;
  if (verdict?.framing) return verdict.framing;
  const kind = kindNameOf(row);
  // A compact row with no mark may as well be the log of a score or a comparison.
  if (!panel?.members) return kind === kindNameOf({}) ? undefined : frameKind(kind);

  const described = candidates.map((name, i) => [name, line.descriptions?.[i] ?? ""]);
  const input = { ...line, candidates: Object.fromEntries(described) };
  const members = panel.members.map(({ id, baseUrlHash }) => [id, { server: baseUrlHash }]);
  return {
    ...frameQuestion(kind, input, Boolean(noneOfThese)),
    members: Object.fromEntries(members),
    ...(line.instructions !== undefined && { hasOwnPolicy: true }),
  };
}
