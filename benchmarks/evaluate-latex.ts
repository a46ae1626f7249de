// The value of a formula in LaTeX, with each variable at a fixed point.

const DRESS = /\\(?:displaystyle|left|right|[bB]ig[lr]?)|\\[,;! ]|\\(?=[\d-]|\\[a-z]|$)|\s/g;
const TOKEN = /\\(?:frac|sqrt|pi|cdot|times|infty|cup|[{}])|\d*\.\d+|\d+|\\?[a-zA-Z]+|./g;
/** What parts the values of a tuple, an interval, a set or an equation. */
const STRUCTURE = /^(?:[,=[\]()]|\\[{}]|\\cup)$/;

/** Its values to ten digits, in the brackets that they came in. Undefined if it is not understood. */
export function evaluate(latex: string): string | undefined {
  const text = latex.replace(DRESS, "").replace(/(\d+)(\\frac\{\d+\}\{\d+\})/g, "($1+$2)");
  let tokens: string[] = text.match(TOKEN) ?? [];
  const take = (token: string) => tokens[0] === token && tokens.shift();

  function sum(): number {
    let value = take("-") ? -product() : product();
    while (tokens[0] === "+" || tokens[0] === "-") {
      value += (tokens.shift() === "+" ? 1 : -1) * product();
    }
    return value;
  }

  function product(): number {
    let value = power();
    for (;;) {
      if (take("/")) value /= power();
      else if (take("\\cdot") || take("\\times")) value *= power();
      else if (/^(?:[\w.(]|\\(?:frac|sqrt|pi))/.test(tokens[0] ?? "")) value *= power();
      else return value;
    }
  }

  function power(): number {
    const base = atom();
    return take("^") ? base ** atom() : base;
  }

  function atom(): number {
    const token = tokens.shift() ?? "";
    if (/^\.?\d/.test(token)) return Number(token);
    if (/^[a-zA-Z]$/.test(token)) return Math.log(token.charCodeAt(0) - 60);
    if (token === "\\pi") return Math.PI;
    if (token === "\\infty") return Number.POSITIVE_INFINITY;
    if (token === "\\frac") return atom() / atom();
    if (token === "\\sqrt") return Math.sqrt(atom());
    if (token !== "{" && token !== "(") return Number.NaN;
    const value = sum();
    return take(token === "{" ? "}" : ")") ? value : Number.NaN;
  }

  const parts: string[] = [];
  while (tokens.length > 0) {
    const before = [...tokens];
    const value = sum();
    if (!Number.isNaN(value)) parts.push(value.toPrecision(10));
    else if (STRUCTURE.test(before[0]!)) {
      parts.push(before[0]!);
      tokens = before.slice(1);
    } else return undefined;
  }
  return parts.join(" ");
}
