import { isBlank } from "../json.ts";
import { cellText, choice, type Kind } from "./kind.ts";

/** Rules on whether one given answer is correct. */
export const verify: Kind = {
  ...choice,
  inputs: ["verify"],
  cells: { verify: { read: (value) => (isBlank(value) ? undefined : cellText(value).trim()) } },
  isMarked: (spec) => spec.verify !== undefined,
  frame: () => ({ candidates: ["correct", "incorrect"] }),
  subject: (spec) => [spec.verify!],
  describe: (spec) => [`The answer to rule on: ${spec.verify}`],
};
