import type { Verdict } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import { decimal } from "@credalgraph/eval/format";
import type { ComponentChildren } from "preact";
import { Drawing } from "./drawing.tsx";
import { Claims, Fields } from "./parts.tsx";
import { ExpectedCosts, Numbers, Remarks } from "./reports.tsx";
import { Stages } from "./stages.tsx";
import { type Settings, Terms } from "./terms.tsx";

interface Props {
  verdict: Verdict;
  settings?: Settings;
  /** The members of each stage of a cascade. */
  stages: string[][] | undefined;
  /** Under other thresholds: the members without whom there is no verdict, and who were never asked. */
  wouldAsk?: string[];
  /** They come before the members' numbers. */
  children?: ComponentChildren;
}

/** The ruling on a question of any kind, with all that it rests on. */
export function VerdictView({ verdict, settings, stages, wouldAsk = [], children }: Props) {
  const { fields, claims, cascade } = verdict;
  return (
    <div class="stack">
      {wouldAsk.length > 0 ? (
        <div role="status">
          <span class="badge">undecided</span>
          <p class="reason">
            Under these thresholds the panel would have gone on to ask {wouldAsk.join(", ")}, so its
            verdict cannot be told from the reports that it has.
          </p>
        </div>
      ) : (
        <Ruling verdict={verdict} />
      )}
      <Terms {...{ verdict, settings }} />
      {cascade && stages && <Stages {...{ verdict, stages }} />}
      {fields && <Fields record={verdict} View={PartView} />}
      {claims && <Claims text={verdict} View={PartView} />}
      <Grounds verdict={verdict}>{children}</Grounds>
    </div>
  );
}

/** The ruling on one field or claim. */
function PartView({ verdict }: { verdict: Verdict }) {
  return (
    <div class="stack">
      <Ruling verdict={verdict} />
      <Grounds verdict={verdict} />
    </div>
  );
}

function Ruling({ verdict }: { verdict: Verdict }) {
  const { status, answer, mmi, fields, lapse } = verdict;
  return (
    <div role="status">
      <div class="row">
        <span class={`badge ${status}`}>{status}</span>
        {answer !== null && !fields && (
          <b>
            <bdi>{answer}</bdi>
          </b>
        )}
        {mmi !== null && <span class="hint">MMI {decimal(mmi, 2)}</span>}
      </div>
      {/* The cause of a lapse stands under "Promise". */}
      <p class="reason">{explain({ ...verdict, lapse: lapse && { ...lapse, message: "" } })}</p>
    </div>
  );
}

function Grounds({ verdict, children }: Pick<Props, "verdict" | "children">) {
  const { bounds, expectedCosts, threshold } = verdict;
  return (
    <>
      {bounds.length > 0 && <Drawing verdict={verdict} />}
      {expectedCosts && <ExpectedCosts costs={expectedCosts} />}
      {children}
      {bounds.length > 0 && <Numbers verdict={verdict} />}
      <Remarks verdict={verdict} />
      {bounds.length > 0 && (
        <p class="hint">
          MMI, or maximum mean imprecision, is the widest gap between the lower and the upper{" "}
          {threshold?.uncalibrated ? "score" : "probability"} of any set of candidates. At 0 the
          members agree exactly, and at 1 they tell you nothing.
        </p>
      )}
    </>
  );
}
