import { InputError } from "@credalgraph/core/helpers";

export function noLabels(): InputError {
  const fix =
    "Label some with `credalgraph label` and add --labels, or give each row an `answer`; for `batch`, name its column with --column answer=HEADER. With no labels, `calibrate --reference MEMBER` can promise agreement with one member.";
  return new InputError("no-labels", `No row of the run has its right answer. ${fix}`);
}
