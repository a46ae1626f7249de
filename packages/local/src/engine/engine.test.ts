import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { beforeEach, describe, expect, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { isolate, scoreInChild, temporaryFolder, tinyModel } from "../../test/sandbox.ts";
import { writeFiles } from "../../test/tiny-checkpoint.ts";
import { cachePath } from "../store/cache.ts";
import { startEngine, usableCores } from "./engine.ts";
import { binaryPackages, ENGINE_VERSION } from "./install.ts";
import { takeTurn } from "./turns.ts";

beforeEach(isolate);

test("never runs more threads than cores", async () => {
  const { llama } = await startEngine();
  expect(llama.maxThreads).toBeGreaterThan(0);
  expect(llama.maxThreads).toBeLessThanOrEqual(availableParallelism());
});

test.each([
  ["150000 100000\n", 1],
  ["50000 100000\n", 1],
  ["max 100000\n", availableParallelism()],
])("a container's limit of %j leaves %i cores", async (limit, cores) => {
  const folder = writeFiles(temporaryFolder(), { "cpu.max": Buffer.from(limit) });
  expect(await usableCores(join(folder, "cpu.max"))).toBe(cores);
});

test("an aborted job frees its caller at once, and the cores only when it stops", async () => {
  const stop = new AbortController();
  let finish = () => {};
  const running = takeTurn(
    () =>
      new Promise<void>((resolve) => {
        finish = resolve;
      }),
    stop.signal,
  );
  const [skipped, next] = [vi.fn(async () => {}), vi.fn(async () => {})];
  const outcomes = Promise.allSettled([running, takeTurn(skipped, stop.signal)]);
  const last = takeTurn(next, undefined);
  stop.abort();
  expect(await outcomes).toMatchObject([{ status: "rejected" }, { status: "rejected" }]);
  await nextTick();
  expect(next).not.toHaveBeenCalled();
  finish();
  await last;
  expect(next).toHaveBeenCalledOnce();
  expect(skipped).not.toHaveBeenCalled();
});

describe.skipIf(process.platform === "win32")("without node-llama-cpp", () => {
  function fakeNpm(script: string): string {
    const folder = writeFiles(temporaryFolder(), { npm: Buffer.from(`#!/bin/sh\n${script}`) });
    chmodSync(join(folder, "npm"), 0o755);
    vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
    return folder;
  }

  test("the library imports, and names the package to add", async () => {
    const { result } = await scoreInChild(tinyModel().model, "--no-engine");
    expect(result.code).toBe("engine-missing");
    expect(result.message).toContain(`npm install node-llama-cpp@${ENGINE_VERSION}`);
  });

  test("the command fetches it once, and says so", async () => {
    const real = pathToFileURL(createRequire(import.meta.url).resolve("node-llama-cpp"));
    const bin = fakeNpm(`
      echo "$* $(cat package.json)" >> "$(dirname "$0")/calls"
      mkdir -p node_modules/node-llama-cpp && cd node_modules/node-llama-cpp
      echo '{"type":"module","exports":"./index.js"}' > package.json
      echo 'export * from "${real}"' > index.js`);
    const { model } = tinyModel();
    const first = await scoreInChild(model, "--no-engine", "--fetch-engine");
    expect(first.result.probabilities).toHaveLength(2);
    expect(first.stderr).toContain(`Fetching the engine, node-llama-cpp ${ENGINE_VERSION}`);

    const second = await scoreInChild(model, "--no-engine", "--fetch-engine");
    expect(second.result).toEqual(first.result);
    const calls = readFileSync(join(bin, "calls"), "utf8").trim().split("\n");
    expect(calls).toHaveLength(2);
    expect(calls[1]).toMatch(/--omit=optional --ignore-scripts .*"@node-llama-cpp\//);
  });

  test("a failed fetch gives npm's reason, and leaves no engine behind", async () => {
    fakeNpm("echo 'npm error code ENOTFOUND' >&2; exit 1");
    const { result } = await scoreInChild(tinyModel().model, "--no-engine", "--fetch-engine");
    expect(result).toEqual({
      code: "engine-missing",
      message: expect.stringContaining("ENOTFOUND"),
    });
    expect(readdirSync(cachePath("engine"))).toEqual([expect.stringMatching(/\.partial$/)]);
  });
});

test("the version that is fetched is the one that is tested", () => {
  expect(ENGINE_VERSION).toBe(manifest.devDependencies["node-llama-cpp"]);
});

test.each([
  ["linux", "x64", [], ["linux-x64"]],
  ["linux", "x64", ["cuda", "vulkan"], ["linux-x64", "linux-x64-cuda", "linux-x64-cuda-ext"]],
  ["linux", "arm64", ["cuda"], ["linux-arm64"]],
  ["win32", "x64", ["vulkan"], ["win-x64", "win-x64-vulkan"]],
  ["darwin", "arm64", ["metal"], ["mac-arm64-metal"]],
  ["darwin", "x64", ["vulkan"], ["mac-x64"]],
])("%s on %s with %j takes only its own binaries", (platform, arch, gpus, names) => {
  expect(binaryPackages(platform, arch, gpus)).toEqual(
    names.map((name) => `@node-llama-cpp/${name}`),
  );
});
