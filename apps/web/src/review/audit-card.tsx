import { messageOf, quote } from "@credalgraph/core/helpers";
import { counted, exactPercent, NONE, percent, whole } from "@credalgraph/eval/format";
import type { Audit } from "@credalgraph/server";
import type { Api } from "../api.ts";
import type { Notify } from "../notice.tsx";

export function AuditCard({ audit, api, notify }: { audit: Audit; api: Api; notify: Notify }) {
  const { share, waiting, labelled, accepted, wrong, certificate } = audit;
  const { redecided, beforeProfile, leftOut } = audit;
  const fail = (failure: unknown) =>
    notify({ tone: "failed", text: `The labels could not be downloaded. ${messageOf(failure)}` });
  const none = labelled + leftOut > 0 ? "no accepted answer to count" : "none labelled yet";
  const error = accepted > 0 ? wrong / accepted : null;
  return (
    <section class="card" aria-labelledby="audit">
      <h2 id="audit">Error among {certificate?.groupBy && "groups with "}accepted answers</h2>
      <dl class="figures hint">
        <div>
          <dt>Audited</dt>
          <dd>
            <b>{percent(error)}</b>
            {accepted > 0 ? `${whole(wrong)} wrong of ${whole(accepted)}` : none}
          </dd>
        </div>
        <div>
          <dt>Certified</dt>
          <dd>
            <b>{certificate ? `≤ ${exactPercent(certificate.maxError)}` : NONE}</b>
            {certificate ? `${exactPercent(certificate.confidence)} confidence` : "no certificate"}
          </dd>
        </div>
      </dl>
      {certificate && <Terms {...certificate} />}
      <p class="hint">
        {share > 0
          ? `${exactPercent(share)} of all verdicts are drawn at random.`
          : "No verdicts are being drawn. Start the server with --audit 0.05 to audit one in twenty."}
        {waiting > 0 && ` The figure is fair only once all are answered: ${whole(waiting)} to go.`}
      </p>
      {redecided > beforeProfile && (
        <p class="hint">
          Decided again under the present settings: {counted(redecided - beforeProfile, "label")}.
        </p>
      )}
      {beforeProfile > 0 && (
        <p class="hint">
          Left out of the error, but in the download: {counted(beforeProfile, "label")} from before
          this profile, which may have been fitted to them.
        </p>
      )}
      {leftOut > 0 && (
        <p class="hint">
          Left out: {counted(leftOut, "label")} on reports that this panel would not have got, such
          as from other members or instructions.
        </p>
      )}
      {labelled > 0 && (
        <button type="button" onClick={() => download(api, "current").catch(fail)}>
          Download {counted(labelled, "labelled row")}
        </button>
      )}
      {leftOut > 0 && (
        <button type="button" onClick={() => download(api, "any").catch(fail)}>
          Download all {whole(labelled + leftOut)}, as first decided
        </button>
      )}
    </section>
  );
}

function Terms({ tolerance, byAnswer = {} }: NonNullable<Audit["certificate"]>) {
  const limits = Object.entries(byAnswer).map(
    ([name, most]) => `${quote(name)} ≤ ${exactPercent(most)}`,
  );
  return (
    <p class="hint">
      {limits.length > 0 && `By answer: ${limits.join(", ")}. `}
      {tolerance ? `An answer within ${tolerance} counts as right. ` : ""}
      An alarm rings once the errors are too many for chance.
    </p>
  );
}

/** A plain link could not send the key. */
async function download(api: Api, panel: "any" | "current"): Promise<void> {
  const href = URL.createObjectURL(await api.auditRun(panel));
  Object.assign(document.createElement("a"), { href, download: "audit.jsonl" }).click();
  URL.revokeObjectURL(href);
}
