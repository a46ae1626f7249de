// What the checks of the docs need to know about a page.
import { readFileSync } from "node:fs";

export interface Snippet {
  language: string;
  code: string;
  /** The file that it is quoted from, which a comment above it names. */
  source: string | undefined;
}

const FENCED = /(?:<!-- (\S+) -->\n+)?```(\w*)\n(.*?)```/gs;

export function readSnippets(page: string): Snippet[] {
  const found = readFileSync(page, "utf8").matchAll(FENCED);
  return [...found].map(([, source, language, code]) => ({
    language: language!,
    code: code!,
    source,
  }));
}

const readProse = (page: string) => readFileSync(page, "utf8").replace(FENCED, "");

/** The targets of its links and images, except those on other sites. */
export function readLinks(page: string): string[] {
  return [...readProse(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link!);
}

/** As GitHub makes them from the headings. */
export function readAnchors(page: string): string[] {
  return [...readProse(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading!
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** The commands of a shell snippet, each on one line. */
export function splitCommands(code: string): string[] {
  return code.replaceAll("\\\n", "").split("\n").filter(Boolean);
}
