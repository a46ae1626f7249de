import { bareAnswer, finalAnswer } from "@credalgraph/core/text";
import { withoutThinking } from "./thinking.ts";

/** The answer in a solver's output: the one that it marks, or else all of it if it is short. */
export function readSolution(output: string): string | null {
  const visible = withoutThinking(output);
  if (!visible.ok) return null;
  const text = visible.value;
  return finalAnswer(text) ?? bareAnswer(text) ?? null;
}
