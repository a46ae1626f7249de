// Checks that imports point one way, between packages and between the folders inside each, and that
// the root package declares whatever gets bundled needs.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, sep } from "node:path";

/** The workspace packages that each may import. */
const LAYERS: Record<string, string[]> = {
  "packages/core": [],
  "packages/local": ["core"],
  "packages/agents": ["core", "local"],
  "packages/runs": ["core", "agents"],
  "packages/eval": ["core", "agents", "runs"],
  "packages/studies": ["core", "agents", "runs", "eval"],
  "packages/server": ["core", "agents", "runs", "eval"],
  "apps/cli": ["core", "local", "agents", "runs", "eval", "studies", "server"],
  "apps/web": ["core", "eval", "server"],
};

const IMPORT = /^(?:import|export)\b(?: type\b)?(?:[^;"]*?\bfrom)? "(.+?)"|\bimport\("(.+?)"\)/gm;
const manifest = (folder: string) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const root = manifest(".");
const installed: Record<string, string> = { ...root.dependencies, ...root.peerDependencies };

function faultOf(folder: string, file: string, specifier: string, statement: string) {
  if (specifier.startsWith(".")) {
    const target = join(dirname(file), specifier);
    const escapes = relative(folder, target).startsWith("..") && target !== "package.json";
    return escapes && "reaches outside its package";
  }
  const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)![0];
  if (name.startsWith("@credalgraph/")) {
    const layer = name.slice("@credalgraph/".length);
    if (!LAYERS[folder]!.includes(layer)) return "points the wrong way";
    const isEager = !/^(import\(|import type|export type)/.test(statement);
    return folder === "packages/agents" && layer === "local" && isEager && "must be lazy";
  }
  if (folder === "packages/core") return "is a dependency, and core has none";
  // The page is bundled whole, so users install none of its dependencies.
  if (isBuiltin(specifier) || folder === "apps/web") return false;
  if (!installed[name]) return "is missing from the root package.json";
  const range = manifest(folder).dependencies?.[name] ?? installed[name];
  return range !== installed[name] && `is ${range} here, but ${installed[name]} at the root`;
}

/** For each folder or file at the top of a package's source: the others that it imports, and where. */
type Uses = Map<string, Map<string, string>>;

function cycleIn(uses: Uses, path: string[]): string[] | undefined {
  for (const next of uses.get(path.at(-1)!)?.keys() ?? []) {
    if (next === path[0]) return path.map((part, i) => uses.get(part)!.get(path[i + 1] ?? next)!);
    const cycle = path.includes(next) ? undefined : cycleIn(uses, [...path, next]);
    if (cycle) return cycle;
  }
  return undefined;
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

for (const folder of Object.keys(LAYERS)) {
  const uses: Uses = new Map();
  const topOf = (path: string) => relative(join(folder, "src"), path).split(sep)[0]!;
  const sources = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test|\.test-d)\.tsx?$/.test(name))
    .map((name) => join(folder, "src", name));
  for (const file of sources) {
    for (const [statement, eager, lazy] of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const specifier = (eager ?? lazy)!;
      const fault = faultOf(folder, file, specifier, statement);
      if (fault) fail(`${file}: the import of ${specifier} ${fault}.`);
      if (!specifier.startsWith(".")) continue;
      const [from, to] = [topOf(file), topOf(join(dirname(file), specifier))];
      if (from !== to)
        uses.set(from, (uses.get(from) ?? new Map()).set(to, `${file} imports ${specifier}`));
    }
  }
  const cycle = [...uses.keys()].map((part) => cycleIn(uses, [part])).find(Boolean);
  if (cycle) fail(["These imports run in a circle:", ...cycle].join("\n  "));
}
