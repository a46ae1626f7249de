import type { Report, Verdict } from "@credalgraph/core";
import { isUnheard, isUsable, type UsableReport, wasNeeded } from "@credalgraph/core/internal";
import { counted, decimal, percent } from "@credalgraph/eval/format";
import { favouritesFirst } from "../candidates.ts";

const MOST_ROWS = 100;

/** Every number behind the drawing, and what else each member had to say. */
export function Reports({ verdict }: { verdict: Verdict }) {
  const { candidates, bounds, members } = verdict;
  const rows = favouritesFirst(verdict)
    .slice(0, MOST_ROWS)
    .map((name) => candidates.indexOf(name));
  const usable = members.filter(isUsable);
  const isScore = verdict.threshold?.uncalibrated;
  const show = isScore ? (score: number) => decimal(score, 3) : percent;
  const remarks = members.map((report) => ({ ...report, remark: remarkOf(report, verdict) }));
  return (
    <>
      {bounds.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="scrolls" aria-label="The members' numbers" tabIndex={0}>
          <table>
            {rows.length < candidates.length && (
              <caption class="hint">
                The likeliest {rows.length} of {candidates.length} candidates
              </caption>
            )}
            <thead>
              <tr>
                <th scope="col">Candidate</th>
                <th scope="col">{isScore ? "Score" : "Interval"}</th>
                {usable.map(({ id }) => (
                  <th scope="col" key={id}>
                    {id}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((index) => (
                <tr key={index}>
                  <th scope="row">
                    <bdi>{candidates[index]}</bdi>
                  </th>
                  <td>{span(bounds[index]!.lower, bounds[index]!.upper, show)}</td>
                  {usable.map((report) => (
                    <td key={report.id}>
                      {report.shown?.includes(candidates[index]!) === false
                        ? "not shown"
                        : stated(report, index)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      {remarks
        .filter(({ remark }) => remark)
        .map((report) => (
          <p key={report.id} class={report.status === "failed" ? "written problem" : "written"}>
            <b>{report.id}</b> {report.remark}
          </p>
        ))}
    </>
  );
}

function stated({ probabilities, lower, upper, possibility }: UsableReport, index: number): string {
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
