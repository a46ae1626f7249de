// `scripts/walk-tutorial.ts` also runs the tutorial, from the packed package.
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readQuestions, readRun } from "../packages/runs/src/index.ts";
import { gather, scratch } from "../packages/runs/test/scratch.ts";
import { readAnchors, readLinks, readSnippets, splitCommands } from "../scripts/markdown.ts";

const read = (path) => readFileSync(path, "utf8");
const unindented = (code) => code.replace(/^[ \t]+/gm, "").trim();
const countWords = (paths) => paths.map(read).join("\n").match(/\S+/g).length;

const manual = globSync("docs/**/*.md");
const pages = ["README.md", "CHANGELOG.md", ...manual];
const sources = globSync("{packages,apps}/*/src/**/*.{ts,tsx}").filter(
  (path) => !path.includes(".test."),
);

const FLAG = /(?<=\s)--?[a-z][a-z-]*/g;
const flagsByCommand = new Map(
  read("test/api/commands.txt")
    .split("Usage: credalgraph ")
    .map((help) => [help.split(" ")[0], help.match(FLAG)]),
);

function isBroken(link, page) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  return !existsSync(target) || (anchor !== undefined && !readAnchors(target).includes(anchor));
}

function checkCommands({ code }) {
  for (const line of splitCommands(code)) {
    const [, command, rest] = /^(?:(?:npx )?credalgraph|npm start --) (\S+)(.*)/.exec(line) ?? [];
    if (!command) continue;
    expect(flagsByCommand.get(command), line).toEqual(
      expect.arrayContaining(rest.match(FLAG) ?? ["--help"]),
    );
  }
}

function checkQuote({ code, source }) {
  expect(source, code).toMatch(/^examples\//);
  expect(unindented(read(source))).toContain(unindented(code));
}

const checkFile =
  (readRows) =>
  async ({ code, language }) => {
    const path = scratch()(`snippet.${language}`, code);
    expect(await gather(readRows(path))).not.toEqual([]);
  };

function checkTables({ code }) {
  const migrations = read("packages/server/src/store/migrations.ts");
  for (const [table] of code.matchAll(/credalgraph\.\w+/g)) expect(migrations).toContain(table);
}

/** By language. A snippet in any other fails the test. */
const CHECKS = {
  ts: checkQuote,
  js: checkQuote,
  python: checkQuote,
  sh: checkCommands,
  json: ({ code }) => JSON.parse(code),
  jsonl: checkFile(readRun),
  csv: checkFile(readQuestions),
  sql: checkTables,
  // Output is shown only where the tutorial's walk compares it with the real thing.
  text: (_, page) => expect(page).toBe("docs/tutorial.md"),
};

describe.each(pages)("%s", (page) => {
  test("has only snippets that work", async () => {
    for (const snippet of readSnippets(page)) {
      expect(Object.keys(CHECKS)).toContain(snippet.language);
      await CHECKS[snippet.language](snippet, page);
    }
  });

  test("links to files and headings that exist", () => {
    expect(readLinks(page).filter((link) => isBroken(link, page))).toEqual([]);
  });
});

test("the README links to every page", () => {
  const linked = readLinks("README.md");
  expect(manual.filter((page) => !linked.includes(page))).toEqual([]);
});

test.each(globSync("docs/tasks/*.md"))("%s opens with code", (page) => {
  expect(read(page)).toMatch(/^# .+\n\n(<!-- .+\n+)?```/);
});

test("the manual is short enough to read", () => {
  expect(countWords(manual)).toBeLessThanOrEqual(26_000);
  expect(countWords(["README.md", "docs/tutorial.md", "docs/concepts.md"])).toBeLessThanOrEqual(
    3_000,
  );
});

test("the code names only pages that exist", () => {
  const code = [...sources, ...globSync("{examples,benchmarks,test,packages/*/test}/*.ts")];
  const named = code.flatMap(
    (path) => read(path).match(/(?<!\/)docs\/[\w/-]+\.md(#[\w-]+)?/g) ?? [],
  );
  expect(named).toContain("docs/reference/errors.md");
  expect(named.filter((link) => isBroken(link, "README.md"))).toEqual([]);
});

test("the docs list every error code and warning in the source", () => {
  const declared = read("packages/core/src/error-code.ts").matchAll(/\| "([a-z-]+)"/g);
  const raised =
    /(?:new (?:\w+Error|\w*Failure)|\bwarn(?:Once)?|\bsuper)\(\s*(?:\d+,\s*)?"([a-z-]+)",/g;
  const found = [...declared, ...sources.flatMap((path) => [...read(path).matchAll(raised)])];
  const codes = new Set(found.map(([, code]) => code));
  const documented = read("docs/reference/errors.md");
  expect([...codes]).toEqual(expect.arrayContaining(["timeout", "same-model"]));
  expect([...codes].filter((code) => !documented.includes(`\`${code}\``))).toEqual([]);
});
