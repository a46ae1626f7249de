import type { UserConfig } from "tsdown";

// The workspace packages are bundled into the one package that users install.
const library: UserConfig = {
  entry: {
    index: "entries/index.ts",
    middleware: "packages/agents/src/middleware/index.ts",
    "ai-sdk": "packages/agents/src/ai-sdk/index.ts",
    testing: "packages/agents/src/testing/index.ts",
    core: "packages/core/src/index.ts",
    eval: "entries/eval.ts",
    local: "packages/local/src/public.ts",
    cli: "apps/cli/src/main.ts",
  },
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
};

// The server's page carries all that it needs, so that it loads nothing from other hosts.
export const page: UserConfig = {
  entry: { page: "apps/web/src/main.tsx" },
  tsconfig: "apps/web/tsconfig.json",
  outDir: "dist/web",
  copy: "apps/web/src/static/*",
  platform: "browser",
  target: "es2023",
  deps: { alwaysBundle: () => true, onlyBundle: false },
  banner:
    "/*! Includes Preact (MIT, © Jason Miller), Observable Plot (ISC, © Observable, Inc.) and D3 (ISC, © Mike Bostock). */",
  minify: true,
  dts: false,
};

export default [library, page];
