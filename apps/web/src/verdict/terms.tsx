import type { Verdict } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { amount, describeLapse, voidedCertificate } from "@credalgraph/core/internal";
import { exactPercent } from "@credalgraph/eval/format";
import { promiseOf } from "@credalgraph/eval/promise";
import type { PanelView } from "@credalgraph/server";

export type Settings = Pick<PanelView["settings"], "profile" | "gate" | "costs">;

/** What these settings promise, or why they promise nothing. */
export function describePromise(settings: Settings): string {
  const { profile } = settings;
  if (profile?.certificate)
    return voidedCertificate(settings) ?? `The profile promises ${promiseOf(profile.certificate)}.`;
  const cause = profile ? "The profile has no certificate" : "The panel has no profile";
  return `${cause}, so no error rate is promised. Calibrate with --max-error for one.`;
}

/** The promise on a verdict, and its stakes. Only `settings` can tell why it has no certificate. */
export function Terms({ verdict, settings }: { verdict: Verdict; settings: Settings | undefined }) {
  const { certificate, lapse, gate } = verdict;
  const whyNone = settings ? describePromise({ ...settings, gate }) : "No certificate covered it.";
  return (
    <dl class="terms">
      <dt>Promise</dt>
      {lapse ? (
        <dd class="problem">{lapse.message ?? describeLapse(lapse)}</dd>
      ) : (
        <dd>{certificate ? `The profile promises ${promiseOf(certificate)}.` : whyNone}</dd>
      )}
      <dt>At stake</dt>
      <dd>{describeStakes(verdict)}</dd>
    </dl>
  );
}

function describeStakes(verdict: Verdict): string {
  const { leader, certificate, expectedCosts, fields = {}, claims = [] } = verdict;
  if (verdict.status === "unavailable") return "Nothing was decided.";
  const items = [...Object.values(fields), ...claims.map((claim) => claim.verdict)];
  if (items.some((item) => item.expectedCosts)) return "Each part is decided by its costs.";
  const worst = (action: string | null) => expectedCosts?.find(({ answer }) => answer === action);
  const [answering, abstaining] = [worst(leader), worst(null)];
  if (answering && abstaining)
    return `To answer ${quote(leader)} has an expected cost of up to ${amount(answering.upper)}, and to abstain ${amount(abstaining.upper)}.`;
  if (!certificate?.byAnswer) return "No costs or limits set one wrong answer above another.";
  if (leader === null) return "Each answer is held to its own limit.";
  const limit =
    new Map(Object.entries(certificate.byAnswer)).get(leader) ?? certificate.otherAnswers;
  if (limit === undefined) return `${quote(leader)} has no limit on its error.`;
  return `${quote(leader)} may be wrong at most ${exactPercent(limit)} of the times that it is accepted.`;
}
