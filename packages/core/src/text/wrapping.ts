// What may stand around an answer of any kind, and the Unicode forms that never change it.
import { narrow } from "./characters.ts";

const WRAPPERS = [
  ..."** __ `` \"\" '' “” ‘’ „“ «» 「」 『』 《》 () ¡! ¿? $$".split(" ").map((pair) => [...pair]),
  ["\\(", "\\)"],
  ["\\[", "\\]"],
  ...["boxed", "text", "textbf", "mathrm", "mathbf"].map((command) => [`\\${command}{`, "}"]),
] as [open: string, close: string][];
/** Each pass takes off one layer, as in `**"Paris".**`. */
const MAX_LAYERS = 8;

/** A full stop, or a mark after a word: 5! and n! are factorials, and 0.3... goes on. */
const CLOSING_MARK = /(?<=[^.\s])[.。।,;]$|(?<=\p{L}{2})[!?]$/u;

export function unwrapped(answer: string): string {
  let core = narrow(answer)
    .replace(/[\uff61-\uff9fﬀ-ﬆµ]+/g, (forms) => forms.normalize("NFKC"))
    .normalize("NFC")
    .replaceAll("\ufe0f", "")
    .replaceAll("–", "-")
    .trim();
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const inner = (inside(core) ?? core.replace(CLOSING_MARK, "")).trim();
    if (inner === core) break;
    core = inner;
  }
  return core.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

function inside(text: string): string | undefined {
  const [open, close] = WRAPPERS.find(([a, b]) => text.startsWith(a) && text.endsWith(b)) ?? [];
  if (!open || !close) return undefined;
  const inner = text.slice(open.length, -close.length);
  // __init__ is a name, (0, 1) is an open interval, and the brackets of (a)(b) are not one pair.
  const isPart =
    /^__[a-z_]+__$/.test(text) ||
    (open === "(" && /[()]|,(?!0\d\d)/.test(inner)) ||
    (close === "}" && /^[^{]*\}/.test(inner));
  return /[^*_]/.test(inner) && !isPart ? inner : undefined;
}
