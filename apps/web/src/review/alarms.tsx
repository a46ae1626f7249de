import type { Alarm } from "@credalgraph/server";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../api.ts";
import { Time } from "./item.tsx";
import type { Answers } from "./use-answers.ts";

const POLL_MS = 10_000;

const TITLES: Record<Alarm["kind"], string> = {
  error: "Too many errors",
  shift: "Reports have shifted",
  model: "A model has changed",
};

/** The panel's alarms, each folded to a line, so that they leave room for the work below. */
export function Alarms({ api, answers }: { api: Api; answers: Answers }) {
  const [alarms, setAlarms] = useState<Alarm[]>([]);
  // An answer or its undoing may ring or end the alarm on the error.
  useEffect(() => {
    if (answers.busy) return undefined;
    let isCurrent = true;
    // The views say when the server cannot be reached. Meanwhile the last alarms stay.
    const load = () =>
      api.alarms().then(
        (found) => isCurrent && setAlarms(found.alarms),
        () => {},
      );
    const timer = setInterval(load, POLL_MS);
    void load();
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [answers.busy]);

  return (
    <section class="alarms" aria-label="Alarms" aria-live="polite">
      {alarms.map(({ kind, member, time, message }) => (
        <details key={kind}>
          <summary>
            <b>Alarm: {TITLES[kind]}</b>
            {member !== undefined && ` (${member})`}
          </summary>
          <p>{message}</p>
          <p class="hint">
            It rang on a verdict from <Time at={time} />.
          </p>
        </details>
      ))}
    </section>
  );
}
