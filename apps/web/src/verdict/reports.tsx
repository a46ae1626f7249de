import type { Report, Verdict } from "@credalgraph/core";
import {
  amount,
  isUnheard,
  isUsable,
  type UsableReport,
  wasNeeded,
} from "@credalgraph/core/internal";
import { counted, decimal, percent } from "@credalgraph/eval/format";
import { favouritesFirst } from "../candidates.ts";
import { Scrolls } from "../scrolls.tsx";

const MOST_ROWS = 100;

/** Each action's interval of cost, the cheapest at worst first. */
export function ExpectedCosts({ costs }: { costs: NonNullable<Verdict["expectedCosts"]> }) {
  const rows = costs
    .toSorted((a, b) => a.upper - b.upper)
    .map(({ answer, lower, upper }) => [
      answer === null ? "Abstain" : `Answer ${answer}`,
      [...new Set([amount(lower), amount(upper)])].join(" – "),
    ]);
  return <Table label="Expected costs" head={["Action", "Expected cost"]} rows={rows} />;
}

/** Every number behind the drawing. */
export function Numbers({ verdict }: { verdict: Verdict }) {
  const { candidates, bounds, members, threshold } = verdict;
  const usable = members.filter(isUsable);
  const show = threshold?.uncalibrated ? decimal : percent;
  const head = [
    "Candidate",
    threshold?.uncalibrated ? "Score" : "Interval",
    ...usable.map(({ id }) => id),
  ];
  const names = favouritesFirst(verdict).slice(0, MOST_ROWS);
  const rows = names.map((name) => {
    const index = candidates.indexOf(name);
    const { lower, upper } = bounds[index]!;
    return [name, span(lower, upper, show), ...usable.map((each) => stated(each, name, index))];
  });
  const caption =
    rows.length < candidates.length && `The top ${rows.length} of ${candidates.length} candidates`;
  return <Table label="The members' numbers" {...{ caption, head, rows }} />;
}

/** What else each member had to say. */
export function Remarks({ verdict }: { verdict: Verdict }) {
  return verdict.members.map((report) => {
    const remark = remarkOf(report, verdict);
    if (!remark) return null;
    return (
      <p key={report.id} class={report.status === "failed" ? "written problem" : "written"}>
        <b>{report.id}</b> {remark}
      </p>
    );
  });
}

function Table(props: {
  label: string;
  caption?: string | false;
  head: string[];
  rows: string[][];
}) {
  return (
    <Scrolls label={props.label}>
      <table>
        {props.caption && <caption class="hint">{props.caption}</caption>}
        <thead>
          <tr>
            {props.head.map((name) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolls>
  );
}

function stated(report: UsableReport, name: string, index: number): string {
  const { probabilities, lower, upper, possibility, shown } = report;
  if (shown?.includes(name) === false) return "not shown";
  if (lower && upper) return span(lower[index]!, upper[index]!);
  return percent((possibility ?? probabilities)![index]!);
}

function span(lower: number, upper: number, show: (x: number) => string = percent): string {
  return `${show(lower)} – ${show(upper)}`;
}

function remarkOf(report: Report, { cascade }: Verdict): string | undefined {
  if (report.status === "failed") return `failed: ${report.error.message}`;
  if (report.status === "ok") {
    const seen = report.shown && `saw a shortlist of ${counted(report.shown.length, "candidate")}.`;
    return [seen, report.rationale].filter(Boolean).join(" ");
  }
  if (cascade?.stop === "missing-report") return "was not asked, for want of an earlier report.";
  if (isUnheard(report)) return "was not asked.";
  return wasNeeded(report) ? "was skipped." : "was not needed.";
}
