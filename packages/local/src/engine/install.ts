import { exec, execFile } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { engineMissing, reasonOf } from "../errors.ts";
import { announce } from "../progress.ts";
import { type Build, cachePath, ensureCached } from "../store/cache.ts";

export const ENGINE_VERSION = "3.22.3";

// The flags overrule what an enclosing `npm install --global` or `npx` leaves in the environment.
const NPM_INSTALL =
  "npm install --prefix . --global=false --location=project --omit=optional --ignore-scripts " +
  "--no-audit --no-fund --loglevel=error";

const PRINT_GPUS =
  'import("node-llama-cpp").then((engine) => engine.getLlamaGpuTypes("supported"))' +
  ".then((gpus) => console.log(gpus.join()))";

/** Installs node-llama-cpp into the cache, once, and returns the path of a module that exports it. */
export async function installEngine(signal: AbortSignal): Promise<string> {
  const entry = cachePath("engine", `${ENGINE_VERSION}-${process.platform}-${process.arch}`);
  const install = async (build: Build) => {
    announce(
      `Fetching the engine, node-llama-cpp ${ENGINE_VERSION}, with npm into ${entry} (once)`,
    );
    // Left alone, npm takes the binaries for every GPU, 800 MB. So ask the engine which can run.
    await npmInstall(["node-llama-cpp"], build);
    const within = { cwd: build.output, signal: build.signal };
    const asked = promisify(execFile)(process.execPath, ["-e", PRINT_GPUS], within);
    const gpus = (await asked.catch(cannotFetch)).stdout.trim().split(",");
    const binaries = binaryPackages(process.platform, process.arch, gpus);
    await npmInstall(["node-llama-cpp", ...binaries], build);
    await writeFile(join(build.output, "index.mjs"), 'export * from "node-llama-cpp";\n');
  };
  await ensureCached(entry, install, signal);
  return join(entry, "index.mjs");
}

/** The prebuilt binaries for a machine: the CPU's, and those of the GPUs that it has drivers for. */
export function binaryPackages(platform: string, arch: string, gpus: readonly string[]): string[] {
  const system = { darwin: "mac", win32: "win" }[platform] ?? platform;
  const base = `@node-llama-cpp/${system}-${arch === "arm" ? "armv7l" : arch}`;
  if (system === "mac") return [arch === "arm64" ? `${base}-metal` : base];
  if (arch !== "x64") return [base];
  if (gpus.includes("cuda")) return [base, `${base}-cuda`, `${base}-cuda-ext`];
  return gpus.includes("vulkan") ? [base, `${base}-vulkan`] : [base];
}

async function npmInstall(packages: readonly string[], build: Build): Promise<void> {
  const dependencies = Object.fromEntries(packages.map((name) => [name, ENGINE_VERSION]));
  const manifest = JSON.stringify({ private: true, dependencies });
  await writeFile(join(build.output, "package.json"), manifest);
  // Through a shell, as npm is a batch file on Windows.
  await promisify(exec)(NPM_INSTALL, { cwd: build.output, signal: build.signal }).catch(
    cannotFetch,
  );
}

function cannotFetch(cause: Error & { stderr?: string }): never {
  const complaint = cause.stderr?.trim().split("\n", 3).join(" ");
  throw engineMissing(
    `Could not fetch node-llama-cpp (${complaint || reasonOf(cause)}). Check that npm runs and ` +
      `reaches its registry, or add it yourself: npm install node-llama-cpp@${ENGINE_VERSION}`,
    cause,
  );
}
