import { voidedCertificate } from "@credalgraph/core/internal";
import { counted, exactPercent, NONE, percent, whole } from "@credalgraph/eval/format";
import type { Alarm, PanelStatus, PanelView } from "@credalgraph/server";
import { apiOf } from "../api.ts";
import { failure, type Notify } from "../notice.tsx";
import { describePromise } from "../verdict/terms.tsx";

interface Props {
  panel: PanelView;
  status: PanelStatus;
  notify: Notify;
}

/** A panel's audited error beside its promise, and its labels to download. */
export function AuditFigures({ panel, status: { audit, alarms }, notify }: Props) {
  const { share, waiting, labelled, accepted, wrong, certificate } = audit;
  const { redecided, beforeProfile, leftOut } = audit;
  const none = labelled + leftOut > 0 ? "no accepted answer to count" : "none labelled yet";
  const unit = certificate?.groupBy ? "groups" : "accepted";
  const isRinging = (kind: Alarm["kind"]) => alarms.some((alarm) => alarm.kind === kind);
  const hasLapsed = isRinging("error");
  const limit = certificate ? `≤ ${exactPercent(certificate.maxError)}` : NONE;
  const terms = panel.settings.profile?.certificate;
  // The server then gives no certificate, although the settings void none.
  const isServedOtherwise =
    terms && !terms.reference && !certificate && !voidedCertificate(panel.settings);
  const isAccepting = panel.settings.onLapse === "warn";
  const onLabels = [
    redecided > beforeProfile &&
      `Decided again under the present settings: ${counted(redecided - beforeProfile, "label")}.`,
    beforeProfile > 0 &&
      `Left out of the error, but in the download: ${counted(beforeProfile, "label")} from before this profile, which may have been fitted to them.`,
    leftOut > 0 &&
      `Left out: ${counted(leftOut, "label")} on reports that this panel would not have got, such as from other members or instructions, or of a kind that it is not certified on.`,
  ];
  const isMixed = audit.kinds.length > 1;

  /** A plain link could not send the key. */
  async function download(decidedBy: "any" | "current", kind: string) {
    try {
      const href = URL.createObjectURL(await apiOf(panel.name).auditRun(decidedBy, kind));
      const file = `${panel.name}-audit${isMixed ? `-${kind}` : ""}.jsonl`;
      Object.assign(document.createElement("a"), { href, download: file }).click();
      URL.revokeObjectURL(href);
    } catch (error) {
      notify(failure("The labels could not be downloaded.", error));
    }
  }

  return (
    <>
      <dl class="figures hint">
        <div>
          <dt>Audited error</dt>
          <dd>
            <b>{percent(accepted > 0 ? wrong / accepted : null)}</b>
            {accepted > 0 ? `${whole(wrong)} wrong of ${whole(accepted)} ${unit}` : none}
          </dd>
        </div>
        <div>
          <dt>Certified</dt>
          <dd>
            <b>{hasLapsed ? "Lapsed" : limit}</b>
            {hasLapsed && (isAccepting ? "yet it goes on accepting" : "so nothing is accepted")}
            {!hasLapsed &&
              certificate &&
              isRinging("model") &&
              "but not where another model answers"}
          </dd>
        </div>
      </dl>
      <p class="hint">
        {describePromise(panel.settings)}
        {hasLapsed && " That does not hold while the alarm stands."}
        {isServedOtherwise &&
          " That does not hold, since a member's address or tuning has changed."}
      </p>
      <p class="hint">
        {share > 0
          ? `${exactPercent(share)} of all verdicts are drawn at random.`
          : "No verdicts are being drawn. Start the server with --audit 0.05 to audit one in twenty."}
        {waiting > 0 && ` The figure is fair only once all are answered: ${whole(waiting)} to go.`}
      </p>
      {onLabels.map((note) => note && <p class="hint">{note}</p>)}
      {/* `eval` and `calibrate` take one kind of question at a time, so each has a file of its own. */}
      {audit.kinds.map(({ kind, labelled, leftOut }) => [
        labelled > 0 && (
          <button type="button" onClick={() => download("current", kind)}>
            Download {counted(labelled, "labelled row") + (isMixed ? ` of ${kind}` : "")}
          </button>
        ),
        leftOut > 0 && (
          <button type="button" onClick={() => download("any", kind)}>
            Download all {whole(labelled + leftOut) + (isMixed ? ` of ${kind}` : "")}, as first
            decided
          </button>
        ),
      ])}
    </>
  );
}
