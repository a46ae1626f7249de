import { Option } from "commander";

/** Set by `labelsOption`, and read by `labelledRun`. */
export interface LabelsFlag {
  labels?: string | undefined;
  encoding?: string | undefined;
}

export function labelsOption(): Option {
  return new Option("--labels <file>", "right answers from label, or any table of id and answer");
}
