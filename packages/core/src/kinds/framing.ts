import type { QuestionScope } from "../profile/scope.ts";
import { shortHash } from "../random.ts";
import type { KindInput } from "./kind.ts";
import { KINDS, type KindName } from "./table.ts";

/** An input, with the candidates that it was asked on. */
type Worded = KindInput & { candidates?: readonly string[] | Record<string, string> | undefined };

/** Proposed candidates differ at every asking, so they all count as one list. */
export function frameKind(kind: KindName): QuestionScope {
  return { kind, ...(KINDS[kind].isProposed && { candidates: "proposed" }) };
}

/** The same, with a hash of all that members read about the candidates beside their names. */
export function frameQuestion(kind: KindName, input: Worded, hasNoneOfThese: boolean) {
  const { wording, inputs } = KINDS[kind];
  // The panel's candidates play no part in a kind that an input asks for by name.
  const described = inputs.length > 0 ? (wording?.(input) ?? []) : descriptionsIn(input.candidates);
  return { ...frameKind(kind), wording: shortHash(JSON.stringify([described, hasNoneOfThese])) };
}

/** Each candidate that has a description, with it, in a fixed order. */
export function descriptionsIn(candidates: Worded["candidates"] = []): [string, string][] {
  const entries = Array.isArray(candidates) ? [] : Object.entries(candidates);
  return entries.filter(([, text]) => text).sort(([a], [b]) => (a < b ? -1 : 1));
}
