import { aggregate, type Gate } from "@credalgraph/core";
import { voidedCertificate } from "@credalgraph/core/internal";
import type { PanelView, ServedVerdict } from "@credalgraph/server";
import { useMemo, useState } from "preact/hooks";
import { VerdictView } from "../verdict/verdict-view.tsx";

const SLIDERS: Record<keyof Gate, string> = {
  maxMmi: "Abstain above an MMI of",
  minLower: "Accept from a lower probability of",
  clarifyBelow: "Clarify if no answer can reach",
  caution: "Caution (0 averages the members)",
};

/** A verdict that is decided again, here in the browser, as the thresholds move. */
export function Explorer({
  served,
  settings,
}: {
  served: ServedVerdict;
  settings: PanelView["settings"];
}) {
  const [gate, setGate] = useState(served.gate);
  const { profile, quorum, costs } = settings;
  const verdict = useMemo(
    () => (gate === served.gate ? served : aggregate(served, { gate, profile, quorum, costs })),
    [served, gate, profile, quorum, costs],
  );

  const names = (Object.keys(SLIDERS) as (keyof Gate)[]).filter(
    (name) => !(profile && name === "caution") && !(costs && name === "minLower"),
  );
  const moved = names.some((name) => gate[name] !== served.gate[name]);
  const uncertified = moved && voidedCertificate({ profile, gate, costs });
  return (
    <VerdictView verdict={verdict}>
      {served.leader !== null && (
        <fieldset>
          <legend>Try other thresholds</legend>
          <div class="sliders">
            {names.map((name) => (
              <label class="slider" key={name}>
                {SLIDERS[name]}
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
        {served.leader !== null && (
          <button type="button" disabled={!moved} onClick={() => setGate(served.gate)}>
            Reset
          </button>
        )}
        <p class="hint">
          {moved &&
            `The server's thresholds are unchanged, and its verdict is still “${served.status}”. `}
          {uncertified && "The certificate does not cover these. "}
          {!moved && served.reviewId && "This question was sent to the review queue."}
        </p>
      </div>
    </VerdictView>
  );
}
