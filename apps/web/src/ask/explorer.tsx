import type { Gate, Report } from "@credalgraph/core";
import { askingOrder, nextMembers, replayPoll } from "@credalgraph/core/internal";
import type { Input, PanelView, ServedVerdict } from "@credalgraph/server";
import { useMemo, useState } from "preact/hooks";
import { VerdictView } from "../verdict/verdict-view.tsx";

/** With the settings of its time, since the server may have others after a reload. */
export interface Asked {
  input: Input;
  served: ServedVerdict;
  settings: PanelView["settings"];
}

const SLIDERS: Record<keyof Gate, string> = {
  maxMmi: "Abstain above an MMI of",
  minLower: "Accept from a lower probability of",
  clarifyBelow: "Clarify if no answer can reach",
  caution: "Caution (0 averages the members)",
};

/** A verdict that is decided again, here in the browser, as the thresholds move. */
export function Explorer(asked: Asked) {
  const { served, settings } = asked;
  const [gate, setGate] = useState(served.gate);
  const { profile, costs } = settings;
  const { verdict, wouldAsk } = useMemo(
    () => (gate === served.gate ? { verdict: served, wouldAsk: [] } : decideAgain(asked, gate)),
    [served, gate],
  );

  const names = (Object.keys(SLIDERS) as (keyof Gate)[]).filter(
    (name) => !(profile && name === "caution") && !(costs && name === "minLower"),
  );
  const moved = names.some((name) => gate[name] !== served.gate[name]);
  const stages = profile && askingOrder(profile).map(({ members }) => members);
  const labels = profile?.uncalibrated
    ? { ...SLIDERS, minLower: "Accept from a score of" }
    : SLIDERS;
  return (
    <VerdictView {...{ verdict, settings, stages, wouldAsk }}>
      {served.mmi !== null && (
        <fieldset>
          <legend>Try other thresholds</legend>
          <div class="sliders">
            {names.map((name) => (
              <label class="slider" key={name}>
                {labels[name]}
                <b aria-hidden="true">{gate[name].toFixed(2)}</b>
                <input
                  type="range"
                  min={0}
                  max={1}
                  step={0.01}
                  value={gate[name]}
                  onInput={(event) =>
                    setGate({ ...gate, [name]: event.currentTarget.valueAsNumber })
                  }
                />
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <div class="row">
        {served.mmi !== null && (
          <button type="button" disabled={!moved} onClick={() => setGate(served.gate)}>
            Reset
          </button>
        )}
        <p class="hint">
          {moved &&
            `The server's thresholds are unchanged, and its verdict is still “${served.status}”. `}
          {!moved && served.reviewId && "This question was sent to the review queue."}
        </p>
      </div>
    </VerdictView>
  );
}

/** Other thresholds may need members that a cascade or an early stop did without. */
function decideAgain({ served, settings: { profile, quorum, costs, onLapse } }: Asked, gate: Gate) {
  const rules = { gate, profile, quorum, costs, onLapse };
  const members = served.members.map(
    (report): Report =>
      report.status === "skipped"
        ? { id: report.id, status: "skipped", reason: "not-yet-heard" }
        : report,
  );
  const verdict = replayPoll({ ...served, members }, rules);
  return { verdict, wouldAsk: verdict.status === "unavailable" ? nextMembers(verdict, rules) : [] };
}
