import { strip } from "@credalgraph/core/text";

/** Without the quotes and Markdown emphasis around it. */
export function bare(text: string): string {
  return strip(text, " \t\r\n*_`\"'“”‘’");
}

export function withoutFences(text: string): string {
  return text.replace(/```(?:\w{1,12}(?=\s))?/g, "").trim();
}

/** A bullet or an item's number. */
export const LIST_MARKER = /^\s*(?:[-*+•]|\d{1,3}[.)])\s+/;

export function linesOf(text: string): { line: string; start: number; end: number }[] {
  return Array.from(text.matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) => {
    return { line: line.trimEnd(), start: index, end: index + line.length };
  });
}
