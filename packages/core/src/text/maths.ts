// Maths is the same if its symbols are, in the same order and case. No algebra is done.
import { withoutLatex } from "./latex.ts";
import { ungrouped } from "./number.ts";

export const FUNCTION = "(?:arc)?(?:sin|cos|tan|cot|sec|csc)h?|log|ln|exp|sqrt|mod|gcd|lcm";

const TOKEN = /\\(?:[a-zA-Z]+|.)|\d*\.\d+|\d+|[a-zA-Z]+|[<>]=|--|\+\+|\*\*|[!=]=|\S/gu;
const NAME = new RegExp(String.raw`^\\?(${FUNCTION})$`);
const ALIASES = new Map([
  ["<=", "≤"],
  [">=", "≥"],
  ["**", "^"],
  ["pi", "π"],
  ["sqrt", "√"],
  ["\\{", "{"],
  ["\\}", "}"],
]);
const NOT_MATHS = [
  // Strings and the signs of code. The prime of f' follows its letter.
  /["`#@$]|(?<![\w)'])'/,
  // A member, a path or a version.
  /(?<!\.)\.(?![\d.]|$)|\.\d+\.\d/,
  // A command and its arguments.
  new RegExp(String.raw`^(?!${FUNCTION}|pi)[a-z]{2,} [-/*]+[\w/]`),
  // Words, in text that has no LaTeX.
  new RegExp(String.raw`^(?!.*\\).*\b(?!(?:${FUNCTION})\b)[a-zA-Z]{4}`, "s"),
];
/** What a fraction can stand beside without brackets. */
const LOOSE = /^[-+±∓*=<>≤≥≠≈,;&]$/;
const ATOM = /^(?:[\d.]+|\p{L}|∞)$/u;

/** The symbols as plain text would have them, with one space between each two. */
export function mathsOf(answer: string): string | undefined {
  if (NOT_MATHS.some((sign) => sign.test(answer))) return undefined;
  // \frac12 takes one character at a time.
  const text = ungrouped(withoutLatex(answer))
    .replace(/\\frac ?([^\s{\\])/g, "\\frac{$1}")
    .replace(/(\\frac ?\{(?:[^{}]|\{[^{}]*\})*\}) ?([^\s{\\√])/g, "$1{$2}");
  const tokens = (text.match(TOKEN) ?? []).map(plainToken);
  return withoutTimes(sequence(tokens)).join(" ");
}

function plainToken(token: string): string {
  const name = NAME.exec(token)?.[1] ?? token;
  return ALIASES.get(name) ?? name.replace(/^\./, "0.").replace(/^(\d+)\.00?$/, "$1");
}

/** Consumes tokens up to the bracket that closes them, and rewrites what takes an argument. */
function sequence(tokens: string[], closer?: string): string[] {
  const out: string[] = [];
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    if (token === closer) return out;
    const before = out.at(-1) ?? "(";
    if (token === "\\frac" && tokens[0] === "{") {
      out.push(...fraction(tokens, before));
    } else if (/^[{(]$/.test(token) && (/^[√^_]$/.test(before) || NAME.test(before))) {
      const inner = group(token, tokens);
      // x^{2}y is x^2y, but sin(x)y is not sin xy.
      const isClear = isAtom(inner) && (!NAME.test(before) || endsTerm(tokens[0]));
      out.push(...(isClear ? inner : bracketed(inner)));
    } else if (token === "{") {
      out.push("{", ...group(token, tokens), "}");
    } else if (token === "(" && closer === ")") {
      out.push(...bracketed(group(token, tokens)));
    } else out.push(token);
  }
  return closer ? [...out, "unclosed"] : out;
}

function group(opener: string | undefined, tokens: string[]): string[] {
  if (opener !== "{" && opener !== "(") return [opener ?? ""];
  return sequence(tokens, opener === "{" ? "}" : ")");
}

function fraction(tokens: string[], before: string): string[] {
  const [over, under] = [group(tokens.shift(), tokens), group(tokens.shift(), tokens)];
  const isProduct = !topLevel(over).some((token, at) => token === "/" || (at > 0 && isSum(token)));
  const isPower = /^(?:√ )?x(?: \^ x)?$/.test(under.map((t) => (ATOM.test(t) ? "x" : t)).join(" "));
  const plain = [
    ...(isProduct ? over : bracketed(over)),
    "/",
    ...(isPower ? under : bracketed(under)),
  ];
  // 2\frac{1}{2} is two and a half, and not 2(1/2).
  const isMixed = /^\d+ \d+ \/ \d+$/.test([before, ...plain].join(" "));
  const isOpened = isMixed || LOOSE.test(before) || "([".includes(before);
  return isOpened && (endsTerm(tokens[0]) || tokens[0] === "*") ? plain : bracketed(plain);
}

/** 2*x is 2x, but 1/2*x is not 1/2x. */
function withoutTimes(tokens: string[]): string[] {
  return tokens.filter((token, at) => {
    const [farther = "", before = "", after = ""] = [-2, -1, 1].map((step) => tokens[at + step]);
    const isCoefficient = /^[\d.]+$/.test(before) && !/[/^_√÷a-z]/.test(farther);
    return !(token === "*" && isCoefficient && /^[\p{L}√]/u.test(after));
  });
}

function topLevel(tokens: string[]): string[] {
  let depth = 0;
  return tokens.filter((token) => {
    depth += Number(token === "(") - Number(token === ")");
    return depth === 0;
  });
}

const bracketed = (tokens: string[]) => ["(", ...tokens, ")"];
const isSum = (token: string) => token !== "*" && LOOSE.test(token);
const endsTerm = (next = ")") => isSum(next) || ")]}".includes(next);

function isAtom(tokens: string[]): boolean {
  return ATOM.test(tokens.join(" ").replace(/^- /, ""));
}
