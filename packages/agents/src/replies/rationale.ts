import { copiedFrom, type Material, written } from "./material.ts";
import { parseReply } from "./syntax/document.ts";
import { linesOf, withoutFences } from "./syntax/text.ts";
import { isFields, isText, outside, valuesAt } from "./syntax/value.ts";

const MAX_LENGTH = 1000;
const REASON_KEY = /^(?:reasons?|reasoning|rationale|explanation|justification)$/i;
/** A table's row, or a short line that ends in its number. */
const DATA_LINE = /^\||^.{1,60}[:=][\s*[(]{0,4}[\d.][\d\s.,%*\])–-]{0,30}$/;

/** Why the model answered as it did: its "reason" field, or else the prose around its numbers. */
export function readRationale(reply: string, material: Material = []): string | undefined {
  const parsed = parseReply(reply);
  if (!parsed.ok) return undefined;
  const { text, blocks, isAll } = parsed.value;
  const objects = blocks.filter(({ value }) => [value].flat().some(isFields));
  const isCopied = copiedFrom(material);
  const stated = objects
    .filter((block) => isAll(block) || !isCopied(written(block.value)))
    .map(({ value }) => valuesAt(value, REASON_KEY).flat().filter(isText).join(" "))
    .findLast((reason) => /\p{L}/u.test(reason) && !/^<[^<>]*>$/.test(reason));
  const prose = linesOf(withoutFences(outside(text, objects)))
    .map(({ line }) => line)
    .filter((line) => !DATA_LINE.test(line));
  return tidyRationale(stated ?? prose.join(" "));
}

/** On one line, and within the limit. */
export function tidyRationale(text: string): string | undefined {
  const reason = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (!/\p{L}/u.test(reason)) return undefined;
  if (reason.length <= MAX_LENGTH) return reason;
  return `${reason.slice(0, MAX_LENGTH - 1).replace(/\p{Surrogate}$/u, "")}…`;
}
