import type { Alarm, PanelStatus } from "@credalgraph/server";
import { apiOf } from "../api.ts";
import { failure, type Notify } from "../notice.tsx";
import { Time } from "../time.tsx";

const TITLES: Record<Alarm["kind"], string> = {
  error: "Too many errors",
  shift: "Reports have shifted",
  model: "A model has changed",
};

interface Props {
  status: PanelStatus;
  /** Else each is folded to a line, to leave room for the work below. */
  open?: boolean;
  notify: Notify;
}

export function Alarms({ status: { name, alarms }, open, notify }: Props) {
  async function clear() {
    try {
      const standing = (await apiOf(name).clearAlarms(alarms)).alarms;
      if (standing.length > 0) throw new Error("Another has rung since. Read it, and clear again.");
      notify({ tone: "done", text: `The alarms of “${name}” are cleared. It is watched afresh.` });
    } catch (error) {
      notify(failure("The alarms were not cleared.", error));
    }
  }
  const isStopped = alarms.some(({ kind }) => kind === "error");
  return (
    <div class="alarms" aria-live="polite">
      {alarms.map(({ kind, member, time, message }) => (
        <details key={kind} open={open}>
          <summary>
            <b>Alarm: {TITLES[kind]}</b>
            {member !== undefined && ` (${member})`}
          </summary>
          <p>{message}</p>
          <p class="hint">
            It rang on a verdict from <Time at={time} />. Clear it once its cause is fixed
            {isStopped && ", since that restores the certificate"}.
          </p>
          <button type="button" onClick={clear}>
            {alarms.length > 1 ? `Clear all ${alarms.length} alarms` : "Clear the alarm"}
          </button>
        </details>
      ))}
    </div>
  );
}
