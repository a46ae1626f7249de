import type { Sample } from "@credalgraph/core/internal";
import type { Slot } from "../../ballot/layout.ts";
import { lineOf } from "../../ballot/prompt.ts";
import { tokensOf } from "../../replies/material.ts";
import { indexOptions } from "../../replies/options.ts";
import { bare } from "../../replies/syntax/text.ts";

const LABELLED = /^\(?([A-Z]{1,2})[.):]\s*(.*)$/s;
const BEFORE_REASONS = /^(.+?)\. \p{Lu}\S* \S+ \S/u;

/**
 * A model that was shown "B. Paris" may answer with that line, its label, or "Paris (B)". It may
 * add its reasons, if they name no other candidate.
 */
export function withoutLabel(answer: Sample, slots: readonly Slot[]): Sample {
  if (answer === null || slots.some(({ text }) => text === answer)) return answer;
  const [, label, rest = ""] = LABELLED.exec(bare(answer)) ?? [];
  const shown = slots.find((slot) => lineOf(slot) === `${label}. ${rest}`);
  if (shown) return shown.text;

  // Where the label and the words differ, the words count.
  const words = rest && slots.some((slot) => slot.label === label) ? rest : answer;
  const { find } = indexOptions(slots);
  const at = find(answer) ?? find(BEFORE_REASONS.exec(answer)?.[1] ?? "");
  const named = typeof at === "number" ? slots[at] : undefined;
  if (!named) return words;
  const isRival = ({ text }: Slot) => mentions(words, text) && !mentions(lineOf(named), text);
  return slots.some(isRival) ? words : named.text;
}

function mentions(text: string, name: string): boolean {
  const [all, part] = [text, name].map((each) => ` ${tokensOf(each).join(" ")} `);
  return all!.includes(part!);
}
