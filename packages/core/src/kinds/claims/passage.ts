import { invalidInput } from "../../errors.ts";
import type { Claim, Grounding, Passage } from "../../question/spec.ts";
import { checkClaimCount, splitIntoClaims } from "./split.ts";

/** The caller's own claims stand on a line each, so that they too have offsets. */
export function passageOf({ text, claims }: Grounding): Passage {
  if ((text === undefined) === (claims === undefined)) {
    throw invalidInput("Give either the `text` to check, or its `claims`.");
  }
  if (claims?.length === 0 || (claims ?? [text!]).some((each) => !each.trim())) {
    const empty = claims?.length ? "A claim is empty. Remove it." : "There is no text to check.";
    throw invalidInput(empty);
  }
  if (!claims) return { text: text!, spans: splitIntoClaims(text!) };
  checkClaimCount(claims.length);
  let end = -1;
  const spans = claims.map(({ length }): [number, number] => {
    end += 1 + length;
    return [end - length, end];
  });
  return { text: claims.join("\n"), spans };
}

export function claimsIn({ text, spans }: Passage): Claim[] {
  return spans.map(([start, end]) => ({ text: text.slice(start, end), start, end }));
}

/** A claim's name as an item: its number, from 1. */
export function claimName(index: number): string {
  return String(index + 1);
}

/** The text with only some of its claims. Where others go, the widest break among them stays. */
export function keepClaims({ text, spans }: Passage, isKept: (index: number) => boolean): string {
  const lines = (gap: string) => gap.split("\n").length;
  let [kept, gap] = ["", ""];
  for (const [i, [start, end]] of spans.entries()) {
    const before = text.slice(spans[i - 1]?.[1] ?? 0, start);
    if ((kept || i === 0) && lines(before) >= lines(gap)) gap = before;
    if (isKept(i)) [kept, gap] = [kept + gap + text.slice(start, end), ""];
  }
  return kept && kept + text.slice(spans.at(-1)![1]);
}
