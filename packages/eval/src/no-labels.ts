import { InputError } from "@credalgraph/core/helpers";

const NONE_AT_ALL =
  "No row of the run has its right answer. Label some with `credalgraph label` and add --labels, or give each row an `answer`; for `batch`, name its column with --column answer=HEADER. With no labels, `calibrate --reference MEMBER` can promise agreement with one member.";

export function noLabels(message = NONE_AT_ALL): InputError {
  return new InputError("no-labels", message);
}
