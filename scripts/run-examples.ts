// Runs every example against the built package, except those named below.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";

/** `test/local-panel.test.ts` runs the demo, which imports the router. */
const RUN_BY_TESTS = /\.test\.ts$|^(demo|router)\.ts$/;

/** Its models are a download of 1.6 GB. The model tests check the smaller of them. */
const TOO_LARGE = "any-language.ts";

const programs = readdirSync("examples").filter(
  (name) => name.endsWith(".ts") && !RUN_BY_TESTS.test(name) && name !== TOO_LARGE,
);
for (const name of [...programs, "studio/graph.ts"]) {
  console.log(`\n— examples/${name}`);
  execFileSync(process.execPath, [`examples/${name}`], { stdio: "inherit", timeout: 300_000 });
}
