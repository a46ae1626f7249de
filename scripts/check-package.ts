// Installs the package as a user would, and checks what they get.
// node scripts/check-package.ts [npm|pnpm] [tarball|git]     APP_NODE picks the application's Node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { walkTutorial } from "./walk-tutorial.ts";

const MOST_MEGABYTES = 215;
const [manager = "npm", source = "tarball"] = process.argv.slice(2);
const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const tool = (name: string) => resolve("node_modules/.bin", name);
const app = mkdtempSync(join(tmpdir(), "credalgraph-app-"));

const node = process.env.APP_NODE ?? process.execPath;
const PATH = [dirname(node), process.env.PATH].join(delimiter);
const env = { ...process.env, PATH, CREDALGRAPH_BOOTSTRAPPING: "" };

function inApp(command: string, ...args: string[]): string {
  return execFileSync(command, args, {
    cwd: app,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", 2],
  });
}

function tarball(): string {
  execFileSync("npm", ["pack", "--silent", "--pack-destination", app], { stdio: "inherit" });
  const path = join(app, readdirSync(app).find((name) => name.endsWith(".tgz"))!);
  execFileSync(tool("publint"), ["--strict", path], { stdio: "inherit" });
  execFileSync(tool("attw"), [path, "--profile", "esm-only", "--format", "table-flipped"], {
    stdio: "inherit",
  });
  return path;
}

try {
  const spec = source === "git" ? `git+${pathToFileURL(resolve(".")).href}` : tarball();
  writeFileSync(join(app, "package.json"), '{ "type": "module", "private": true }');
  const peers = ["@langchain/langgraph", "@langchain/core", "@langchain/openai", "zod"];
  const allowBuild = source === "git" ? [`--allow-build=credalgraph@${spec}`] : [];
  if (manager === "npm") inApp("npm", "install", "--loglevel=error", spec, ...peers);
  else inApp("npx", "--yes", packageManager, "add", ...allowBuild, spec, ...peers);

  const megabytes = Number.parseInt(inApp("du", "-sm", "node_modules"), 10);
  console.log(`${manager}, ${source}, Node ${inApp(node, "-v").trim()}: ${megabytes} MB`);
  assert(megabytes <= MOST_MEGABYTES);

  cpSync("test/consumer", app, { recursive: true });
  inApp(tool("tsc"), "--typeRoots", resolve("node_modules/@types"));
  console.log(inApp(node, "app.mjs"));

  const bundling = ["--bundle", "--minify", "--platform=node", "--format=esm", "--log-level=error"];
  const optional = ["--external:node-llama-cpp", "--external:@langchain/anthropic"];
  inApp(tool("esbuild"), "bundled.mjs", ...bundling, ...optional, "--outfile=out/bundled.mjs");
  console.log(inApp(node, "out/bundled.mjs"));

  const ask = ["ask", "What is the capital of Japan?"];
  const verdict = JSON.parse(inApp(join(app, "node_modules/.bin/credalgraph"), ...ask, "--json"));
  assert.equal(verdict.answer, "Tokyo");

  walkTutorial(app, env);
} finally {
  rmSync(app, { recursive: true, force: true });
}
