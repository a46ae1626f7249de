import type { Verdict } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import { decimal } from "@credalgraph/eval/format";
import type { ComponentChildren } from "preact";
import { Drawing } from "./drawing.tsx";
import { ExpectedCosts } from "./expected-costs.tsx";
import { RecordView } from "./record-view.tsx";
import { Reports } from "./reports.tsx";
import { Stages } from "./stages.tsx";

/** The ruling, its reason and its drawing. `children` come before the members' numbers. */
export function VerdictView({
  verdict,
  children,
}: {
  verdict: Verdict;
  children?: ComponentChildren;
}) {
  if (verdict.fields) return <RecordView record={verdict} View={VerdictView} />;
  const { status, answer, mmi } = verdict;
  return (
    <div class="stack">
      <div role="status">
        <div class="row">
          <span class={`badge ${status}`}>{status}</span>
          {answer !== null && (
            <b>
              <bdi>{answer}</bdi>
            </b>
          )}
          {mmi !== null && <span class="hint">MMI {decimal(mmi, 2)}</span>}
        </div>
        <p class="reason">{explain(verdict)}</p>
      </div>
      <Stages verdict={verdict} />
      {mmi !== null && (
        <p class="hint">
          MMI, or maximum mean imprecision, is the widest gap between the lower and the upper
          probability of any set of candidates. At 0 the members agree exactly, and at 1 they tell
          you nothing.
        </p>
      )}
      {verdict.bounds.length > 0 && <Drawing verdict={verdict} />}
      <ExpectedCosts verdict={verdict} />
      {children}
      <Reports verdict={verdict} />
    </div>
  );
}
