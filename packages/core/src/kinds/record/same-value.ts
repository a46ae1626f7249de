// When two of a field's answers, as `readValue` spells them, are one value.
import { strip, tidied } from "../../text/characters.ts";
import { sameAnswer } from "../../text/same-answer.ts";
import { says } from "../../text/words.ts";
import { type Field, NOT_STATED } from "./field.ts";
import { instantOf } from "./read-date.ts";

/**
 * Whether two texts differ only in case, spacing, quotes or a closing full stop. As a part's number,
 * "12E3" is not "12000", and "007" is not "7".
 */
export function sameText(a: string, b: string): boolean {
  const letters = (text: string) =>
    strip(tidied(text), " .。\"'“”„‘«»*`").replaceAll("İ", "i").toUpperCase().normalize();
  return letters(a) === letters(b) && sameAnswer(a, b);
}

/**
 * Gives the candidate that an answer counts for, beside those `stated`, likeliest first. An instant
 * is spelled as its likeliest wording is. A number shows its currency if members differ on that.
 */
export function commonSpelling({ type }: Field, stated: readonly string[]) {
  return (answer: string): string => {
    if (type === "date-time") return stated.find((each) => sameTime(each, answer)) ?? answer;
    if (type !== "number" || answer === NOT_STATED) return answer;
    const number = withoutUnit(answer);
    const priced = [answer, ...stated].filter((each) => each.startsWith(`${number} `));
    return new Set(priced).size > 1 ? answer : number;
  };
}

/** Whether an answer is right by a label, which may leave out a currency or an offset. */
export function meetsValue({ type }: Field, label: string, answer: string): boolean {
  if (label === answer || type === "choice" || answer === NOT_STATED) return label === answer;
  // A stored run may have "N/A" as an answer.
  if (label === NOT_STATED) return says("notStated", answer);
  if (type === "string") return sameText(label, answer);
  if (type === "number") return label === withoutUnit(answer) || answer === withoutUnit(label);
  const local = answer.replace(/(?<=T.*)(?:Z|[-+].*)$/, "");
  return [answer, local, local.replace(/T[0:.]+$/, "")].some((each) => sameTime(label, each));
}

function sameTime(a: string, b: string): boolean {
  const plain = (time: string) => time.replace(/(\.\d*?)0+(?!\d)/, "$1").replace(/\.(?!\d)/, "");
  const fraction = (time: string) => /\.\d+/.exec(plain(time))?.[0];
  // An instant is known only to the millisecond, so the digits after the point are compared too.
  const isOneInstant = instantOf(a) !== undefined && instantOf(a) === instantOf(b);
  return plain(a) === plain(b) || (isOneInstant && fraction(a) === fraction(b));
}

export function withoutUnit(answer: string): string {
  return answer.replace(/ .$/u, "");
}
