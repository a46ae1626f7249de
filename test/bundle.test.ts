import { execFileSync, spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { Rolldown } from "tsdown";
import { expect, test } from "vitest";

test("credalgraph/core bundles for a browser in under 12 kB, gzipped", async () => {
  const bundle = await Rolldown.rolldown({ input: "dist/core.js", platform: "browser" });
  const [chunk, ...others] = (await bundle.generate({ minify: true })).output;
  expect([...chunk.imports, ...others]).toEqual([]);
  expect(gzipSync(chunk.code).length).toBeLessThan(12_000);
});

/** The packages that importing an entry loads. */
function loadedBy(entry) {
  const script = `
    const loaded = new Set();
    require("node:module").registerHooks({ resolve: (name, context, next) => (loaded.add(name), next(name, context)) });
    import("${entry}").then(() => console.log([...loaded].join("\\n")));`;
  return execFileSync(process.execPath, ["-e", script], { encoding: "utf8" });
}

test("importing credalgraph loads no provider, database or engine", () => {
  const loaded = loadedBy("credalgraph");
  expect(loaded).toMatch(/^@langchain\/langgraph$/m);
  expect(loaded).not.toMatch(
    /^(@langchain\/(openai|google|anthropic)|langchain$|pg|@electric|node-llama|@huggingface)/m,
  );
});

test("importing credalgraph/ai-sdk loads no agent framework", () => {
  expect(loadedBy("credalgraph/ai-sdk")).not.toMatch(/^(ai|langchain|@ai-sdk\/.*)$/m);
});

test("importing credalgraph/eval loads no LangChain", () => {
  expect(loadedBy("credalgraph/eval")).not.toMatch(/langchain/);
});

test("a replay loads nothing that only asking or writing needs", () => {
  const script = `require("node:module").registerHooks({ resolve: (name, context, next) => (console.error(name), next(name, context)) });
    process.argv = ["node", "cli", "replay", "packages/runs/src/rows/fixtures/format-1.jsonl"];
    process.execArgv = [];
    import("./dist/cli.js");`;
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], { encoding: "utf8" });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^commander$/m);
  expect(stderr).not.toMatch(/^(zod|@?langchain|write-file|proper-lockfile)/m);
});
