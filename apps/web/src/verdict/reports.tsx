import type { Report, Verdict } from "@credalgraph/core";
import { isUsable, type UsableReport, wasNeeded } from "@credalgraph/core/internal";
import { percent } from "@credalgraph/eval/format";
import { contendersFirst } from "../candidates.ts";

const MOST_ROWS = 100;

/** Every number behind the drawing, and what else each member had to say. */
export function Reports({ verdict }: { verdict: Verdict }) {
  const { candidates, bounds, members } = verdict;
  const rows = contendersFirst(verdict)
    .slice(0, MOST_ROWS)
    .map((name) => candidates.indexOf(name));
  const usable = members.filter(isUsable);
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
                <th scope="col">Interval</th>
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
                  <td>{span(bounds[index]!.lower, bounds[index]!.upper)}</td>
                  {usable.map((report) => (
                    <td key={report.id}>{stated(report, index)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      {members.filter(remarkOf).map((report) => (
        <p key={report.id} class={report.status === "failed" ? "written problem" : "written"}>
          <b>{report.id}</b> {remarkOf(report)}
        </p>
      ))}
    </>
  );
}

function stated({ probabilities, lower, upper, possibility }: UsableReport, index: number): string {
  if (lower && upper) return span(lower[index]!, upper[index]!);
  return percent((possibility ?? probabilities)![index]!);
}

function span(lower: number, upper: number): string {
  return `${percent(lower)} – ${percent(upper)}`;
}

function remarkOf(report: Report): string | undefined {
  if (report.status === "failed") return `failed: ${report.error.message}`;
  if (report.status === "ok") return report.rationale;
  return wasNeeded(report) ? "was skipped." : "was not needed.";
}
