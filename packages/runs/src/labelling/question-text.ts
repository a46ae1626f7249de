import { isObject } from "@credalgraph/core/helpers";
import { kindOf } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import type { RunRow } from "../rows/run-row.ts";
import { textCell } from "./cells.ts";

const ELLIPSIS = /\[\.{3}\]|\.{3}$/;
/** What a spreadsheet turns into question marks when it saves in a local encoding. */
const LOSABLE = /[?\P{ASCII}]/gu;

/** All that a person must read to label a row. Empty if the run does not hold it. */
export function questionText(row: RunRow): string {
  return [askedText(row.question ?? ""), ...kindOf(row).describe(row)].join("\n\n");
}

export function askedText(question: unknown): string {
  return Array.isArray(question) ? question.map(messageText).join("\n\n") : textOf(question);
}

/**
 * Whether a cell shows a question: whole, shortened, or by whole lines, as one column of several
 * that made it. A spreadsheet may have changed its spaces and lost some of its characters.
 */
export function showsQuestion(cell: string, question: string): boolean {
  if (cell === question) return true;
  const hasLosses = cell.split("?").length > question.split("?").length;
  const linesOf = (text: string) =>
    textCell((hasLosses ? text.replace(LOSABLE, "") : text).replace(/\r\n?/g, "\n"))
      .replace(/^'+/, "")
      .split("\n")
      .map(folded)
      .filter(Boolean);
  const [shown, asked] = [linesOf(cell), linesOf(question)];
  const pieces = shown.join(" ").split(ELLIPSIS);
  if (pieces.length > 1) return pieces.every((piece) => asked.join(" ").includes(piece.trim()));
  const lines = `\n${asked.join("\n")}\n`;
  const isWithin = ["\n", ": "].some((before) => lines.includes(`${before}${shown.join("\n")}\n`));
  return isWithin || pieces[0] === asked.join(" ");
}

/** A message in any of the forms that LangChain takes or saves. */
function messageText(message: unknown): string {
  if (Array.isArray(message)) return `${message[0]}: ${textOf(message[1])}`;
  if (!isObject(message)) return textOf(message);
  const { role, type, content, tool_calls } = isObject(message.kwargs) ? message.kwargs : message;
  const savedAs = Array.isArray(message.id) ? message.id.at(-1) : undefined;
  const calls = Array.isArray(tool_calls) ? tool_calls.map((call) => JSON.stringify(call)) : [];
  const said = [textOf(content ?? ""), ...calls].filter(Boolean).join("\n");
  return `${role ?? type ?? savedAs ?? "user"}: ${said}`;
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  if (!isObject(content) || typeof content.type !== "string") return JSON.stringify(content);
  if (typeof content.text === "string") return content.text;
  const source = content.image_url ?? content.url;
  const url = isObject(source) ? source.url : source;
  return /^https?:/.test(String(url)) ? `[${content.type}: ${url}]` : `[${content.type}]`;
}
