// The promises of the built package. A snapshot may gain lines, but what it holds must keep working.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { serve } from "../packages/server/test/serve.ts";

import { exportedDeclarations } from "./declarations.ts";

const read = (path) => readFileSync(path, "utf8");
const lines = (items) => `${items.join("\n")}\n`;

const entries = Object.entries(manifest.exports).flatMap(([entry, { types }]) => {
  const text = types ? read(types) : "";
  const listed = [...text.matchAll(/^export (?:type )?\{(.*)\}/gm)].flatMap(([, list]) =>
    list.split(","),
  );
  const declared = text.match(/^export (declare )?\w+ \w+/gm) ?? [];
  const names = [...listed, ...declared].map((name) => name.trim().split(" ").at(-1));
  return names
    .filter(Boolean)
    .sort()
    .map((name) => [`credalgraph${entry.slice(1)}`, name]);
});

test("exports", async () => {
  await expect(lines(entries.map((entry) => entry.join(" ")))).toMatchFileSnapshot(
    "api/exports.txt",
  );
});

test("their types", async () => {
  const declarations = exportedDeclarations(new Set(entries.map(([, name]) => name)));
  await expect(lines(declarations)).toMatchFileSnapshot("api/types.txt");
});

test("commands and flags", async () => {
  const help = (...args) =>
    execFileSync(process.execPath, ["dist/cli.js", ...args, "--help"], { encoding: "utf8" });
  const commands = [...help().matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  const usage = commands.flatMap((name) => {
    const text = help(name);
    const flags = [...text.matchAll(/^ {2}(-\S+(?: \S+)*)/gm)].map(([, flag]) => `  ${flag}`);
    return [text.split("\n")[0], ...flags.sort()];
  });
  await expect(lines(usage)).toMatchFileSnapshot("api/commands.txt");
});

test("routes", async () => {
  const { paths } = (await (await serve()).get("/openapi.json")).body;
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], responses }]) => {
      const names = parameters.map(({ name }) => name).join(", ");
      return `${method.toUpperCase()} ${path} (${names}) ${Object.keys(responses).join(" ")}`;
    }),
  );
  await expect(lines(routes.sort())).toMatchFileSnapshot("api/routes.txt");
});
