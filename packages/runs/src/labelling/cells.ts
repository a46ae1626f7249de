// Text on its way through a spreadsheet, where a leading apostrophe marks a cell as text.
import { printable } from "@credalgraph/core/helpers";

/** Some spreadsheets skip spaces, or read full-width signs as plain ones. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^\t/;
const SAFE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
/** The parts of a number, an amount, a date or a time. */
const CONVERTIBLE =
  /^(?=.*\d)(?:[\d\s.,:/()%$€£+-]|[etz]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}(?![a-z]))+$/i;
const CONSTANT = /^(?:true|false|#.*)$/i;

/** A cell that no spreadsheet runs as a formula. */
export function textCell(value: string): string {
  const text = value.replace(/[^\n\t]+/g, printable);
  return FORMULA.test(text) ? `'${text}` : text;
}

/** A cell that a spreadsheet also saves as it was: it would turn 007 into 7, and 1-2 into a date. */
export function exactCell(value: string): string {
  const text = textCell(value.trim());
  const isConverted = /\d$|^\W*\d/.test(text) && CONVERTIBLE.test(text) && !SAFE_NUMBER.test(text);
  return isConverted || CONSTANT.test(text) || value.startsWith("'") ? `'${text}` : text;
}

/** An answer still matches its candidate if TRUE comes back for true. */
export function answerCell(answer: string): string {
  return /^(?:true|false|(?:0|[1-9]\d{0,5})\.\d{0,3}[1-9])$/i.test(answer)
    ? answer
    : exactCell(answer);
}

/** The ways in which `exactCell(value)` comes back. Some spreadsheets drop the apostrophe. */
export function savedForms(value: string): string[] {
  const text = value.trim().normalize();
  // pandas makes floats of a column of whole numbers that has a gap.
  return [exactCell(value).normalize(), text, ...(SAFE_NUMBER.test(text) ? [`${text}.0`] : [])];
}
