import { defineConfig } from "vitest/config";

const ALL = ["{packages,apps}/*/{src,test}/**/*.test.ts", "test/**/*.test.ts"];
/** They download real models on the first run. */
const MODELS = ["packages/local/test/*.test.ts", "test/local-*.test.ts"];
/** They need the build, a database, a browser, the native engine, other processes or globals of their own. */
const INTEGRATION = [
  "{packages/server,apps/web}/{src,test}/**/*.test.ts",
  "apps/cli/src/commands/{ask,batch,serve,study}/*.test.ts",
  "packages/local/src/**/{chat-local,convert,engine,likelihoods,model-file}.test.ts",
  "{packages,apps}/*/{src,test}/**/*.integration.test.ts",
  "test/**/*.integration.test.ts",
  "test/{api,bundle}.test.ts",
  "packages/runs/src/batch/outages.test.ts",
  "packages/agents/src/panel/trace.test.ts",
  "examples/*.test.ts",
];

const project = (name: string, include: string[], more: object) => ({
  extends: true as const,
  test: { name, include, ...more },
});
const setupFiles = ["test/setup/loopback-only.ts"];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    unstubEnvs: true,
    restoreMocks: true,
    // Most files wait on timers, sockets and child processes, so there are more workers than cores.
    maxWorkers: "150%",
    projects: [
      // Loading LangChain afresh for each file would double the time.
      project("unit", ALL, {
        exclude: [...INTEGRATION, ...MODELS],
        setupFiles,
        pool: "threads",
        isolate: false,
      }),
      project("integration", INTEGRATION, { setupFiles, globalSetup: "test/setup/blank-store.ts" }),
      project("models", MODELS, {}),
    ],
  },
});
