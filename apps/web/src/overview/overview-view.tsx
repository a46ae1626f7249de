import { whole } from "@credalgraph/eval/format";
import type { PanelStatus, PanelView } from "@credalgraph/server";
import type { Notify } from "../notice.tsx";
import { hashOf } from "../route.ts";
import { Alarms } from "./alarms.tsx";
import { AuditFigures } from "./audit-figures.tsx";

type Props = { panels: PanelView[]; statuses: PanelStatus[]; isStale: boolean; notify: Notify };

/** Every panel at once, those with an alarm first. */
export function OverviewView({ panels, statuses, isStale, notify }: Props) {
  const ordered = statuses.toSorted((a, b) => b.alarms.length - a.alarms.length);
  return (
    <div class="stack">
      {isStale && (
        <p class="problem" role="alert">
          The server does not answer, so these figures may be out of date. This page keeps trying.
        </p>
      )}
      <div class="overview">
        {ordered.map((status) => {
          const { name, waiting } = status;
          const panel = panels.find((each) => each.name === name);
          return (
            <section class="card" aria-label={name} key={name}>
              <div class="row spread">
                <h2>{name}</h2>
                <a href={hashOf("review", name)}>{whole(waiting)} waiting</a>
              </div>
              <Alarms {...{ status, notify }} open />
              {panel && <AuditFigures {...{ panel, status, notify }} />}
            </section>
          );
        })}
      </div>
    </div>
  );
}
