import { strip } from "./characters.ts";
import { wordsFor } from "./words.ts";

/** Longer text after a marker is more working, not an answer. */
const LONGEST = 1000;

/** Longer text with no marker is working that never reached an answer. */
const LONGEST_BARE = 200;

const CODE_BLOCK = /^[\s*_]*```[\w+#-]*[ \t]*\r?\n(.*?)\n[ \t]*```/s;
const BOX = String.raw`\\(?:boxed|fbox) ?\{`;
const NAME = "(?:(?:final|correct|right) )?answer";
const MARKER = new RegExp(
  [
    BOX,
    String.raw`(?<tag><(?:final_)?answer>|<\|begin_of_box\|>)`,
    // GSM8K's. Before the last line, or after other headings, it is Markdown.
    String.raw`(?<hashes>(?<!#)####(?!#))(?![ *]{0,4}${NAME}\b)`,
    String.raw`(?:\bfinal answer|(?:^|[.!?] |。)[ #>*_-]{0,8}(?:${NAME}|${wordsFor("finalAnswer")}))[*_ \u00a0\u202f]{0,4}[:：]`,
    "^[ #*_]{0,8}final answer[*_ ]{0,4}$",
    String.raw`(?<doubt>\b(?:if|whether|hope|suppose|assume|check|verify|sure)(?: that)? )?\b(?:the|my|our) ${NAME} is\b[*_]{0,2}(?! not\b):?`,
  ].join("|"),
  "gim",
);
const NEXT_BOX = new RegExp(String.raw`^(?:[ ,;$]|\\[(), ]|and|or)*${BOX}`);
/** A full stop that ends a sentence, unlike those of "J. K. Rowling" and "St. Louis". */
const SENTENCE_END = /(?<!\b(?:\p{Lu}\.\p{Lu}|St|Dr|Mrs?|Ms|Mt))\.(?=[*_]* +\p{Lu})/gu;
/** A full stop before what can only be a new sentence, as in "42. This follows", unlike "3. Oktober". */
const NEXT_SENTENCE =
  /\.[*_]* +(?:Th(?:is|at|ese|ere|e|ey|us|erefore)|It|I|We|You|He|She|So|Let|Here|Hence|Hope|Note|Please|If|Because|Since|However)(?:['’,]| \p{Ll})/u;
const CLOSING_TAG = /<\/(?:final_)?answer>|<\|end_of_box\|>/i;
const LIST = /^\s*(?:[-*•]|\d\d?[.)]) .+(?:\n\s*(?:[-*•]|\d\d?[.)]) .+)+/;
const MATHS = /^(?:\$\$?([^$]+)\$\$?|\\[([](.+)\\[)\]])$/;

/**
 * The answer on which a worked solution ends, or undefined if it marks none. The last marker counts,
 * since a solution may correct itself. Take any thinking out of a model's reply first.
 *
 * @example
 * finalAnswer("6 * 3 = 18\n#### 18"); // "18"
 * finalAnswer("**Final answer:** 42"); // "42"
 * finalAnswer("So the answer is $\\boxed{\\frac{1}{2}}$."); // "\\frac{1}{2}"
 */
export function finalAnswer(solution: string): string | undefined {
  const text = solution.trimEnd();
  const lastLine = text.lastIndexOf("\n");
  const hasHeadings = /^#{1,6} /m.test(text.slice(0, lastLine + 1));
  const after = ({ 0: marker, index }: RegExpExecArray) =>
    text.slice(index + marker.length, index + marker.length + LONGEST);

  const markers = [...text.matchAll(MARKER)].filter((marker) => {
    const { hashes, doubt } = marker.groups!;
    if (!hashes) return !doubt;
    return marker.index > lastLine && (!hasHeadings || !/\p{L}/u.test(after(marker)));
  });
  const last = markers.pop();
  if (!last) return undefined;
  const [marked = "", beyondTag] = text.slice(last.index + last[0].length).split(CLOSING_TAG, 2);
  if (last.groups!.tag) {
    return (beyondTag !== undefined && plain(bareAnswer(marked) ?? "")) || undefined;
  }
  if (!isBox(last)) return codeIn(marked) ?? statedIn(marked.slice(0, LONGEST), last[0]);

  // Boxes side by side are parts of one answer, as with the roots of an equation.
  const parts = [insideBox(after(last))];
  for (const marker of markers.slice(-10).reverse()) {
    const rest = after(marker);
    const part = isBox(marker) ? insideBox(rest) : undefined;
    if (part === undefined || !NEXT_BOX.test(rest.slice(part.length + 1))) break;
    parts.unshift(part);
  }
  if (parts.includes(undefined)) return undefined;
  return [...new Set(parts.map((part) => plain(part!)))].join(", ") || undefined;
}

export type MarkedAnswer = ReturnType<typeof markedAnswers>[number];

/** Every answer that a text marks, in order, with where its marker begins. */
export function markedAnswers(text: string) {
  const markers = [...text.matchAll(MARKER)];
  return markers.flatMap(({ 0: marker, index, groups }, i) => {
    const piece = text.slice(index, markers[i + 1]?.index);
    const answer = finalAnswer(groups!.hashes ? piece.split("\n")[0]! : piece);
    return answer === undefined ? [] : [{ index, marker, answer }];
  });
}

/** All of an output that marks no answer, if it is one block of code or one short sentence. */
export function bareAnswer(output: string): string | undefined {
  const text = output.trim();
  if (CODE_BLOCK.exec(text)?.[0] === text) return codeIn(text);
  // A marker that is still here was cut off, or has nothing after it.
  if (text.length > LONGEST_BARE || text.search(MARKER) >= 0) return undefined;
  const isProse = [...text.matchAll(SENTENCE_END)].some(({ index }) =>
    /\S\S$/.test(text.slice(0, index)),
  );
  return isProse ? undefined : text;
}

/** The block of code that a text opens with. */
function codeIn(text: string): string | undefined {
  return CODE_BLOCK.exec(text)?.[1]?.trim() || undefined;
}

function isBox([marker]: RegExpExecArray): boolean {
  return marker.endsWith("{");
}

/** Up to the closing brace. Undefined if the text was cut off before it. */
function insideBox(rest: string): string | undefined {
  let depth = 1;
  for (const { 0: token, index } of rest.matchAll(/\\.|[{}]/gs)) {
    depth += Number(token === "{") - Number(token === "}");
    if (depth === 0) return rest.slice(0, index);
  }
  return undefined;
}

/**
 * The first line that holds more than markup, or the list that it opens. Only in a sentence such as
 * "The answer is 42" does a full stop end the answer.
 */
function statedIn(rest: string, marker: string): string | undefined {
  const line = rest.split("\n").find((each) => /[^\s*_`$\\[\]:]/.test(each));
  if (!line || /^\s*```\w*\s*$/.test(line)) return undefined;
  const stated = LIST.exec(rest.slice(rest.indexOf(line)))?.[0] ?? line;
  if (rest.length === LONGEST && rest.endsWith(stated)) return undefined;
  const end = /\bis\W*$/i.test(marker) ? NEXT_SENTENCE.exec(stated)?.index : undefined;
  const bold = /^[* ]*\*\*([^*]+)\*\*\. /.exec(stated)?.[1];
  return plain(bold ?? stated.slice(0, end)) || undefined;
}

/** Without emphasis, a closing full stop, or the marks around maths or text. */
function plain(answer: string): string {
  // A lone star is part of the answer, as in "A*".
  const isStarred = /^[^*]*[^*\s]\*\.?\s*$/.test(answer.replaceAll("**", ""));
  const edges = isStarred ? " \t\r\n`" : " \t\r\n*`";
  const stripped = strip(isStarred ? answer.replaceAll("**", "") : answer, edges);
  const text = strip(stripped.replace(/(?<!\.|\.\p{Lu})[.。]$/u, ""), edges);
  const [, dollars, brackets] = MATHS.exec(text) ?? [];
  return (dollars ?? brackets ?? text).replace(/^\\text(?:bf)?\{([^{}]*)\}$/, "$1").trim();
}
