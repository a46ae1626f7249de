const FULL_WIDTH_OFFSET = 0xfee0;

/** Full-width forms, minus signs and odd spaces as ASCII. NFKC would also turn 10² into 102. */
export function narrow(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll("、", ",")
    .replace(/[−‐‑]/g, "-")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[\u200b\u2060\ufeff]/g, "");
}

/** The same, in one Unicode form, with plain apostrophes and single spaces. */
export function tidied(text: string): string {
  return narrow(text).normalize().replaceAll("’", "'").replace(/\s+/g, " ").trim();
}

/** Without the given characters at either end. A regular expression for this is quadratic. */
export function strip(text: string, characters: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && characters.includes(text[start]!)) start++;
  while (end > start && characters.includes(text[end - 1]!)) end--;
  return text.slice(start, end);
}
