import type { Verdict } from "@credalgraph/core";
import { isUnheard } from "@credalgraph/core/internal";

/** How far a cascade went. `stages` names the members of each. */
export function Stages({ verdict, stages }: { verdict: Verdict; stages: string[][] }) {
  return (
    <ol class="stages" aria-label="The cascade's stages">
      {stages.map((ids, i) => {
        const reports = verdict.members.filter(({ id }) => ids.includes(id));
        const wasAsked = reports.some(({ status }) => status !== "skipped");
        return (
          <li key={ids.join()} class={wasAsked ? "asked" : undefined}>
            <b>Stage {i + 1}</b> <bdi>{ids.join(", ")}</bdi>
            <span class="hint">{outcomeOf(i + 1, reports, verdict.cascade!)}</span>
          </li>
        );
      })}
    </ol>
  );
}

function outcomeOf(
  place: number,
  reports: Verdict["members"],
  { stage, stop }: NonNullable<Verdict["cascade"]>,
): string {
  if (reports.some(({ status }) => status === "failed")) return "failed";
  if (place === stage && reports.some(isUnheard)) return "would be asked";
  const isSettled = stop === "decided-early" || stop === "last-stage";
  if (place === stage) return isSettled ? "decided" : "lacks a report";
  if (place > stage) return isSettled ? "not needed" : "not asked";
  // On its way to a reference member, a cascade may pass stages by.
  return reports.some(({ status }) => status === "ok") ? "left it open" : "not asked";
}
