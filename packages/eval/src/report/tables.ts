import type { Evaluation } from "../evaluate/evaluation.ts";
import type { SystemScore } from "../evaluate/systems.ts";
import {
  decimal,
  exactPercent,
  milliseconds,
  money,
  NONE,
  percent,
  points,
  ratio,
  whole,
} from "../format.ts";
import type { Table } from "./page.ts";

const MOST_PAIRS = 8;
const MOST_LABELS = 25;

export const SYSTEM_NAMES = {
  gate: "Credal gate",
  baseline: "Your baseline",
  vote: "Majority vote",
  unanimity: "Unanimity",
  average: "Plain average",
};

export function nameOf({ kind, name }: Pick<SystemScore, "kind" | "name">): string {
  return kind === "member" ? `${name} alone` : SYSTEM_NAMES[kind];
}

/** Such as "−3.1 (−4.0 to −2.2)". */
export function differenceOf({ atEqualCoverage: at }: SystemScore): string {
  return at ? `${points(at.difference)} (${at.interval.map(points).join(" to ")})` : NONE;
}

export function systemsTable(systems: readonly SystemScore[]): Table {
  return {
    columns: ["System", "Coverage", "Error", "AURC", "AUROC", "ECE"],
    rows: systems.map((system) => [
      nameOf(system),
      percent(system.coverage),
      percent(system.error),
      decimal(system.aurc, 4),
      decimal(system.auroc),
      decimal(system.ece),
    ]),
    caption:
      "Coverage is the share of rows answered, and error the share of those answers that are wrong. AURC is the mean error over all coverages, surest rows first. AUROC is how well confidence tells right from wrong. ECE is the mean gap between confidence and accuracy.",
  };
}

export function comparisonTable({ systems }: Evaluation): Table {
  return {
    columns: ["System", "Coverage", "Its error", "Gate's error", "Difference (95%)", "Same rows"],
    rows: systems.slice(1).map((system) => {
      const at = system.atEqualCoverage;
      const shares = [at?.coverage, at?.error, at?.gateError].map(percent);
      return [nameOf(system), ...shares, differenceOf(system), percent(system.errorOnAccepted)];
    }),
    caption:
      "Whichever answers more keeps only its surest answers; a system that states no confidence keeps a random part. The difference is in percentage points, and below 0 the gate is better. Its interval is from a paired bootstrap. The last column is that system's error on the very rows that the gate accepted.",
  };
}

/** Undefined where there is one limit or none, since the headline then says it all. */
export function limitsTable({ limits = [] }: Evaluation): Table | undefined {
  if (limits.length < 2 || limits.every(({ accepted }) => accepted === 0)) return undefined;
  return {
    columns: ["Promised among", "Limit", "Error", "Out of"],
    rows: limits.map(({ counted, maxError, accepted, errors }) => [
      counted,
      exactPercent(maxError),
      percent(ratio(errors, accepted)),
      whole(accepted),
    ]),
  };
}

export function membersTable({ members, agreement, rows }: Evaluation): Table {
  const changes = (id: string) => agreement?.members.find((each) => each.id === id)?.changes;
  const cells: Record<string, string>[] = members.map((member) => ({
    Member: member.id,
    Adds: added(member.contribution),
    "Verdicts it changes": percent(changes(member.id)),
    Weight: decimal(member.weight, 2),
    Failures: whole(member.failures),
    "Cost a row": member.costPerRow === null ? NONE : money(member.costPerRow),
    "Median time": milliseconds(member.latencyMs?.median),
    "95th percentile": milliseconds(member.latencyMs?.p95),
  }));
  const all = Object.keys(cells[0] ?? {});
  const columns = all.filter((name, i) => i === 0 || cells.some((row) => row[name] !== NONE));
  return {
    columns,
    rows: cells.map((row) => columns.map((name) => row[name]!)),
    ...(rows.scored > 0 && {
      caption:
        "What a member adds is how much the AURC of the members' plain average rises without it. Remove one member at a time: two that are alike each add nothing while the other stays.",
    }),
  };
}

function added(contribution: number | null): string {
  return contribution !== null && contribution <= 0 ? "nothing" : decimal(contribution, 4);
}

export function pairsTable({ pairs }: Evaluation): Table {
  return {
    columns: ["Member", "Paired with", "Both wrong", "If independent", "Correlation"],
    textColumns: 2,
    rows: pairs
      .slice(0, MOST_PAIRS)
      .map(({ members, bothWrong, byChance, correlation }) => [
        ...members,
        percent(bothWrong),
        percent(byChance),
        decimal(correlation, 2),
      ]),
    caption:
      "The pairs that err together most. A gate cannot catch an error that all members make.",
  };
}

export function labelsTable({ labels }: Evaluation): Table {
  const shown =
    labels.length > MOST_LABELS
      ? `The ${MOST_LABELS} of ${whole(labels.length)} labels with the most`
      : "By the number of";
  return {
    columns: ["Right answer", "Mistaken for", "Rows", "Coverage", "Errors"],
    textColumns: 2,
    rows: labels.slice(0, MOST_LABELS).map(({ label, rows, accepted, errors, mistakenFor }) => {
      const others = mistakenFor.map((other) => `${other.answer} (${other.rows})`);
      return [
        label,
        [...others.slice(0, 3), ...(others.length > 3 ? ["…"] : [])].join(", ") || NONE,
        whole(rows),
        percent(accepted / rows),
        whole(errors),
      ];
    }),
    caption: `${shown} accepted errors.`,
  };
}
