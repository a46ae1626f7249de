import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");
const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);
const unindented = (code) => code.replace(/^[ \t]+/gm, "").trim();

describe.each(pages)("%s", (page) => {
  test("quotes its code from examples that CI runs", () => {
    const snippets = read(page).matchAll(/(?:<!-- (\S+) -->\n+)?```(?:ts|js|python)\n(.*?)```/gs);
    const strays = [...snippets]
      .filter(([, source, code]) => !source || !unindented(read(source)).includes(unindented(code)))
      .map(([, , code]) => code);
    expect(strays).toEqual([]);
  });

  test("links to files that exist", () => {
    const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link);
    expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
  });
});

test("the docs list every error code in the source", () => {
  const sources = ["packages", "apps"]
    .flatMap((group) => readdirSync(group).map((name) => join(group, name, "src")))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /(?<!\.test)\.ts$/.test(path));
  const raised = /(?:new (?:\w+Error|\w*Failure)|\bwarn|\bsuper)\(\s*(?:\d+,\s*)?"([a-z-]+)",/g;
  const codes = new Set(
    sources.flatMap((path) => [...read(path).matchAll(raised)].map(([, code]) => code)),
  );
  const documented = read("docs/errors.md") + read("docs/server.md");
  expect(codes).toContain("timeout");
  expect([...codes].filter((code) => !documented.includes(`\`${code}\``))).toEqual([]);
});
