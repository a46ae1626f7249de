import { invalidFile, quote, scalarText } from "@credalgraph/core/helpers";
import { candidateMeeting, type Worded } from "@credalgraph/core/text";

export function idText(value: unknown): string {
  // JSON.parse has already rounded such a number, and it would name another row.
  const isRounded = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  const id = isRounded ? undefined : scalarText(value);
  if (id !== undefined) return id;
  throw invalidFile("The id is neither text nor a short number. Quote it.");
}

/** Notices when at most a tenth of the labels match a candidate: then they are likely misread. */
export class LabelMatches {
  #labelled = 0;
  #matched = 0;
  #example: string | undefined;

  add(row: Worded, label: string | undefined): void {
    const [first] = row.candidates;
    if (label === undefined || first === undefined) return;
    this.#labelled++;
    if (row.candidates.includes(label) || candidateMeeting([label], row)) this.#matched++;
    else this.#example ??= `the label ${quote(label)} stands beside ${quote(first)}`;
  }

  warning(): string | undefined {
    if (!this.#example || this.#matched > this.#labelled / 10) return undefined;
    return `ALMOST NO LABEL MATCHES A CANDIDATE: ${this.#matched} of ${this.#labelled} do, so the other rows count as wrong whatever was accepted. For example, ${this.#example}. Check how the answers are read, with batch --dry-run, before you trust any figure.`;
  }
}
