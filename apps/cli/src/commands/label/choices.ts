import { messageOf, printable, quote } from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import { folded, matchLabel } from "@credalgraph/core/text";
import type { Item } from "./item.ts";

export type Action = { answer: string } | "skip" | "undo" | "quit";
/** Why a reply means nothing, and what would. */
export type Unclear = { problem: string };

const COMMANDS = new Map<string, Action>([
  ["s", "skip"],
  ["u", "undo"],
  ["q", "quit"],
]);
const ANSWER_KEYS = [..."123456789abcdefghijklmnoprtvwxyz"];
const MATCHES_SHOWN = 8;
/** A longer one would push the question off the screen. */
const LONGEST_MENU = 100;

/** A key for each candidate. Undefined where the answer has to be typed. */
export function keysOf({ candidates, isOpenEnded }: Item): string[] | undefined {
  if (isOpenEnded || candidates.length > ANSWER_KEYS.length) return undefined;
  // Options A to D, or ratings from 0, are their own keys.
  const own = candidates.map((candidate) => candidate.toLowerCase());
  const areKeys = own.every((key) => /^[a-z\d]$/.test(key) && !COMMANDS.has(key));
  if (areKeys && new Set(own).size === own.length) return own;
  return ANSWER_KEYS.slice(0, candidates.length);
}

export function actionOfKey(key: string, item: Item): Action | Unclear {
  const keys = keysOf(item) ?? [];
  const isPosition = /^[1-9]$/.test(key) && !keys.some((each) => /\d/.test(each));
  const answer = item.candidates[isPosition ? Number(key) - 1 : keys.indexOf(key.toLowerCase())];
  if (answer !== undefined) return { answer };
  const problem = `${quote(key)} is no answer's key. Use one of ${keys.join(" ")}, or s, u or q.`;
  return (
    COMMANDS.get(key.toLowerCase()) ??
    (item.candidates.includes(key) ? { answer: key } : { problem })
  );
}

export function actionOfLine(line: string, item: Item): Action | Unclear {
  const { candidates, isOpenEnded } = item;
  const text = line.trim();
  if (text === "") return { problem: "Type an answer, or /s to skip." };
  const command = /^\/(?:(s)(?:kip)?|(u)(?:ndo)?|(q)(?:uit)?)$/i.exec(text);
  if (command) return COMMANDS.get(command.slice(1).join("").toLowerCase())!;
  try {
    if (isOpenEnded) {
      const answer = kindOf(item).readLabel({ ...item, candidates: [] }, text, "invalid-labels");
      return answer === undefined ? { problem: "That gives no field a value." } : { answer };
    }
  } catch (error) {
    return { problem: messageOf(error) };
  }
  const named = matchLabel(text, candidates);
  const numbered = isNumbered(candidates) && /^\d+$/.test(text) && candidates[Number(text) - 1];
  const matches = candidates.filter((candidate) => folded(candidate).includes(folded(text)));
  const answer = named ?? (numbered || (matches.length === 1 ? matches[0] : undefined));
  if (answer !== undefined) return { answer };
  if (matches.length === 0) return { problem: `No candidate has ${quote(text)} in it.` };
  const shown = matches.slice(0, MATCHES_SHOWN).map(quote).join(", ");
  return { problem: `${matches.length} candidates have ${quote(text)} in them: ${shown}.` };
}

/** A list that is not shown has no positions, nor one whose candidates are numbers themselves. */
function isNumbered(candidates: readonly string[]): boolean {
  return candidates.length <= LONGEST_MENU && !candidates.some((each) => /^\d+$/.test(each));
}

/** The candidates, and how to reply. */
export function menuOf(item: Item): string {
  const keys = keysOf(item);
  const commands = keys ? "s skips, u undoes, q quits." : "/s skips, /u undoes, /q quits.";
  if (item.isOpenEnded) return `Type the right answer. ${commands}`;
  if (item.candidates.length > LONGEST_MENU) {
    return `Type the right answer, or a part of it to search the ${item.candidates.length} candidates. ${commands}`;
  }
  const marks = keys ?? item.candidates.map((_, i) => (isNumbered(item.candidates) ? i + 1 : "-"));
  const lines = item.candidates.map(
    (each, i) => `${`${marks[i]}`.padStart(4)}  ${printable(each)}`,
  );
  const way = keys
    ? "Press the right answer's key."
    : "Type the right answer, a part of it or its number.";
  return [...lines, "", `${way} ${commands}`].join("\n");
}
