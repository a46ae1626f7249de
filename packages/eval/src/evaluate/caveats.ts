import type { Gate, Verdict } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { voidedCertificate } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { LabelMatches, wasStoppedEarly } from "@credalgraph/runs/internal";
import { counted } from "../format.ts";
import type { EvaluateOptions } from "./evaluate.ts";
import type { Evaluation } from "./evaluation.ts";

/** Notices what would make the figures mislead. */
export class Caveats {
  readonly #first: Verdict;
  readonly #options: EvaluateOptions;
  readonly #labels = new LabelMatches();
  #stoppedEarly = 0;
  #isCascade = false;
  #otherGates = 0;
  #strayBaselines = 0;
  #firstStray = "";
  #lapsed = 0;
  #firstLapse: string | undefined;
  #hasCertified = false;

  /** Takes the run's first verdict, and what it was decided with. */
  constructor(first: Verdict, options: EvaluateOptions) {
    this.#first = first;
    this.#options = options;
  }

  add(row: RunRow, { gate, lapse, certificate }: Verdict): void {
    this.#lapsed += Number(lapse !== undefined);
    this.#firstLapse ??= lapse?.message;
    this.#hasCertified ||= Boolean(certificate);
    const { baseline, candidates, noneOfThese } = row;
    const limits = Object.keys(gate) as (keyof Gate)[];
    this.#labels.add(row, row.answer);
    this.#stoppedEarly += Number(wasStoppedEarly(row));
    this.#isCascade ||= Boolean(row.panel?.profile?.cascade);
    this.#otherGates += Number(limits.some((name) => gate[name] !== this.#first.gate[name]));
    const isClosed = !noneOfThese && candidates.length > 0;
    if (isClosed && baseline !== undefined && !candidates.includes(baseline)) {
      this.#strayBaselines++;
      this.#firstStray ||= baseline;
    }
  }

  read(): Pick<Evaluation, "gate" | "certificate" | "stoppedEarly" | "warnings"> {
    const { gate } = this.#first;
    const { profile, costs, tolerance = 0 } = this.#options;
    const voided = voidedCertificate({ profile, gate, costs });
    const holds = this.#hasCertified && !voided && this.#otherGates === 0;
    const certificate = (holds && profile?.certificate) || null;
    const allowed = certificate?.tolerance ?? 0;
    const warnings = [
      this.#labels.warning(),
      voided,
      this.#lapsed > 0 &&
        `The certificate lapses on ${counted(this.#lapsed, "row")}. ${this.#firstLapse}`,
      profile &&
        !profile.seen &&
        "This copy of the profile does not list the rows that it was fitted on, so none is left out. If the run may hold some, name the profile's file with --profile.",
      this.#stoppedEarly > 0 &&
        `The panel stopped early on ${counted(this.#stoppedEarly, "row")}. The gate's coverage and error are exact, but every other figure counts the skipped members as failed. For a fair comparison, run \`batch\` ${this.#isCascade ? "without the profile, and give it to `eval`" : "with earlyStop off"}.`,
      this.#otherGates > 0 &&
        `Another gate than the first row's decided ${counted(this.#otherGates, "row")}. Give its limits as flags to use one for all.`,
      this.#strayBaselines > 0 &&
        `On ${counted(this.#strayBaselines, "row")} the baseline is no candidate, such as ${quote(this.#firstStray)}, and counts as wrong. Leave it empty where your system gave no answer.`,
      allowed > tolerance &&
        `The profile's promise allows a tolerance of ${allowed}, and these figures only ${tolerance}, so they may show more error than it promises.`,
    ].filter((warning) => typeof warning === "string");
    const stoppedEarly = this.#stoppedEarly;
    return { gate, certificate, ...(stoppedEarly > 0 && { stoppedEarly }), warnings };
  }
}
